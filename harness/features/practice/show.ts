import { basename } from "node:path";
import { modelSolutionIn, modelSolutions } from "../../engine/judge/model-solutions.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { plural } from "../../problem/model/text.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { languageNamed, languageOf } from "../../runtime/languages/registry.ts";
import { readSource } from "../../runtime/languages/sources.ts";
import type { Activity, Warn } from "../../runtime/workspace/history.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { authorsFile } from "../../runtime/workspace/solutions.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { type Summary, summaryOf } from "./catalog.ts";
import { openHistory } from "./practice-history.ts";
import { type Statement, statementOf } from "./statement.ts";
import { lastLanguage } from "./stub-language.ts";

export interface ShowRequest {
  root?: string | undefined;
  problem: string;
  /** The hints up to this one, since each builds on those before it. */
  hint?: number | undefined;
  editorial?: boolean | undefined;
  solution?: boolean | undefined;
  /** The language whose model solution comes first. Left out, the one last used. */
  lang?: string | undefined;
}

/** A solution that comes with the problem. */
export interface Approach {
  name: string;
  /** Its id, for one that is a file. */
  language?: string | undefined;
  /** Markdown. */
  tradeOff?: string | undefined;
  source?: string | undefined;
  /** Empty for one that passes. */
  failsWith: Verdict[];
}

/** The statement, or else the help that was asked for. */
export type Shown =
  | { kind: "statement"; problem: Statement }
  | {
      kind: "help";
      problem: Summary;
      hints: string[];
      hintCount: number;
      /** Markdown. */
      editorial?: string | undefined;
      approaches: Approach[];
      /** The ids of the languages that the model solution is in too, and is not shown in. */
      otherLanguages: string[];
    };

export type Help = Extract<Shown, { kind: "help" }>;

export function hasSolution(problem: Problem): boolean {
  return problem.reference !== undefined || Object.keys(problem.approaches).length + modelSolutions(problem).length > 0;
}

/** The editorial or the solutions alone, for someone at work in this language. Either goes into the history. */
export function reveal(
  problem: Problem,
  what: "editorial" | "solution",
  language: Language,
  add: (activity: Activity) => void,
): Help {
  const approaches = what === "solution" ? approachesOf(problem, language) : [];
  add({ kind: "solution", problem: problem.id });
  const editorial = what === "editorial" ? problem.editorial : undefined;
  const hintCount = problem.hints.length;
  return { kind: "help", problem: summaryOf(problem), hints: [], hintCount, editorial, approaches, otherLanguages: [] };
}

/** Those that pass come first, led by the model solution in this language. */
function approachesOf(problem: Problem, language: Language): Approach[] {
  const { reference, approaches, expect } = problem;
  const [first, model] = [modelSolutionIn(problem, language), modelSolutions(problem)[0]].map(
    (file) => file && basename(file),
  );
  const names = [...new Set([first, model, reference, ...Object.keys(approaches)].flatMap((name) => name || []))];
  const written = (name = ""): string | undefined => (Object.hasOwn(approaches, name) ? approaches[name] : undefined);
  const tradeOffOf = (name: string): string | undefined => {
    if (name === first) return written(first) ?? written(model);
    return name === model && written(first) === undefined ? "The same approach." : written(name);
  };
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
      language: languageOf(name)?.id,
      tradeOff: tradeOffOf(name),
      source: file && readSource(file).text,
      failsWith: verdicts.includes("accepted") ? [] : verdicts,
    };
  });
  return described.sort((a, b) => Number(a.failsWith.length > 0) - Number(b.failsWith.length > 0));
}

/** Seeing a hint or a solution goes into the history, and an editorial counts as a solution. */
export async function showProblem(request: ShowRequest, warn: Warn): Promise<Shown> {
  const { hint, solution, editorial, lang } = request;
  if (lang !== undefined && !solution)
    throw new UserError({ message: "--lang chooses the language of --solution", help: "add --solution" });
  const asked = lang === undefined ? undefined : languageNamed(lang);
  const workspace = openWorkspace(request.root);
  const problem = await loadProblem(workspace, request.problem);
  if (hint === undefined && !solution && !editorial) return { kind: "statement", problem: statementOf(problem) };
  if (editorial && !problem.editorial)
    throw new UserError({ message: `${problem.id} has no editorial`, help: "try --hint 1 or --solution" });
  const hintCount = problem.hints.length;
  if (hint !== undefined && hint > hintCount) {
    throw new UserError({
      message: `${problem.id} has ${hintCount === 0 ? "no hints" : `only ${plural(hintCount, "hint")}`}`,
      help: `${hintCount === 0 ? "" : `give --hint ${hintCount} to see them all, or `}give --solution`,
    });
  }
  const history = openHistory(warn);
  const approaches = solution ? approachesOf(problem, asked ?? lastLanguage(workspace, history)) : [];
  if (asked && !approaches.some(({ name }) => languageOf(name) === asked))
    warn(`${problem.id} comes with no solution in ${asked.title}`);
  const otherLanguages = (solution ? modelSolutions(problem) : [])
    .filter((file) => !approaches.some(({ name }) => name === basename(file)))
    .flatMap((file) => languageOf(file)?.id ?? []);
  if (hint !== undefined) history.add({ kind: "hint", problem: problem.id, hint });
  if (solution || editorial) history.add({ kind: "solution", problem: problem.id });
  return {
    kind: "help",
    problem: summaryOf(problem),
    hints: problem.hints.slice(0, hint ?? 0),
    hintCount,
    editorial: editorial ? problem.editorial : undefined,
    approaches,
    otherLanguages,
  };
}
