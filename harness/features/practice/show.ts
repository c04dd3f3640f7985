import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { plural } from "../../problem/model/text.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { readSource } from "../../runtime/languages/sources.ts";
import type { Warn } from "../../runtime/workspace/history.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { authorsFile } from "../../runtime/workspace/solutions.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { type Summary, summaryOf } from "./catalog.ts";
import { openHistory } from "./practice-history.ts";
import { type Statement, statementOf } from "./statement.ts";

export interface ShowRequest {
  root?: string | undefined;
  problem: string;
  /** The hints up to this one, since each builds on those before it. */
  hint?: number | undefined;
  solution?: boolean | undefined;
}

/** A solution that comes with the problem. */
export interface Approach {
  name: string;
  /** Markdown. */
  tradeOff?: string | undefined;
  source?: string | undefined;
  /** Empty for one that passes. */
  failsWith: Verdict[];
}

/** The statement, or else the help that was asked for. */
export type Shown =
  | { kind: "statement"; problem: Statement }
  | { kind: "help"; problem: Summary; hints: string[]; hintCount: number; approaches: Approach[] };

/** Those that pass come first, led by the reference. */
function approachesOf(problem: Problem): Approach[] {
  const { reference, approaches, expect } = problem;
  const names = [...new Set([...(reference ? [reference] : []), ...Object.keys(approaches)])];
  if (names.length === 0)
    throw new UserError({
      message: `${problem.id} comes with no solution`,
      help: "its spec can name some in `approaches`",
    });
  const described = names.map((name): Approach => {
    const file = /[\\/]/.test(name) ? undefined : authorsFile(problem, name);
    const verdicts = (Object.hasOwn(expect, name) && expect[name]) || [];
    return {
      name,
      tradeOff: Object.hasOwn(approaches, name) ? approaches[name] : undefined,
      source: file && readSource(file).text,
      failsWith: verdicts.includes("accepted") ? [] : verdicts,
    };
  });
  return described.sort((a, b) => Number(a.failsWith.length > 0) - Number(b.failsWith.length > 0));
}

/** Seeing a hint or a solution goes into the history. */
export async function showProblem({ root, problem: id, hint, solution }: ShowRequest, warn: Warn): Promise<Shown> {
  const problem = await loadProblem(openWorkspace(root), id);
  if (hint === undefined && !solution) return { kind: "statement", problem: statementOf(problem) };
  const hintCount = problem.hints.length;
  if (hint !== undefined && hint > hintCount) {
    throw new UserError({
      message: `${problem.id} has ${hintCount === 0 ? "no hints" : `only ${plural(hintCount, "hint")}`}`,
      help: `${hintCount === 0 ? "" : `give --hint ${hintCount} to see them all, or `}give --solution`,
    });
  }
  const approaches = solution ? approachesOf(problem) : [];
  const history = openHistory(warn);
  if (hint !== undefined) history.add({ kind: "hint", problem: problem.id, hint });
  if (solution) history.add({ kind: "solution", problem: problem.id });
  return { kind: "help", problem: summaryOf(problem), hints: problem.hints.slice(0, hint ?? 0), hintCount, approaches };
}
