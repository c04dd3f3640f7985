import type { Problem } from "../../problem/model/problem.ts";
import { nameKey } from "../../problem/model/problem.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { calledTask, passedParams } from "../../problem/model/task.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { DEMO, named } from "../../runtime/languages/entry.ts";
import type { Definition } from "../../runtime/languages/outline.ts";
import { outlineOf } from "../../runtime/languages/outline.ts";
import { takes } from "../../runtime/languages/signature.ts";
import { readSpecText } from "../../runtime/workspace/problem-entries.ts";
import type { SpecSummary } from "../../runtime/workspace/summaries.ts";
import { readSummaries } from "../../runtime/workspace/summaries.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { Solution } from "./solution.ts";

const MOST_NAMED = 3;

/** Whether the definition could be the whole of a solution to that problem, and not just a namesake. */
function solves(definition: Definition, { entry, defines }: SpecSummary): boolean {
  if (defines === undefined || nameKey(defines) !== nameKey(definition.name)) return false;
  const task = calledTask(parseSpec(entry.id, entry.specFile, readSpecText(entry)).task);
  if (task.kind !== "function") return definition.kind === "class";
  return definition.kind === "function" && takes(definition, passedParams(task).length);
}

/** The problems whose function or class the file defines. */
export function problemsDefinedBy(definitions: Definition[], summaries: SpecSummary[]): SpecSummary[] {
  // A helper such as `merge` is some problem's function too.
  const used = new Set(
    definitions.flatMap(({ kind, name, uses }) =>
      kind === "function" && !DEMO.test(name) ? uses.filter((one) => one !== name) : [],
    ),
  );
  const outermost = definitions.filter(({ name }) => !used.has(name));
  return summaries.filter((summary) => outermost.some((definition) => solves(definition, summary)));
}

/** Adds a note to the failure of a file that lacks this problem's function or class, but has another problem's. */
export async function withOtherProblem(
  workspace: Workspace,
  { id, task }: Problem,
  { language, source }: Solution,
  result: SolutionResult,
): Promise<SolutionResult> {
  if (result.ok || task.kind === "text" || result.mode === "program") return result;
  const { definitions } = await outlineOf(language, source.text);
  if (named(definitions, task.name).length > 0) return result;
  const others = problemsDefinedBy(definitions, readSummaries(workspace)).filter((other) => other.id !== id);
  const notes = others
    .slice(0, MOST_NAMED)
    .map(
      (other) =>
        `the file has no ${task.name}, but defines ${other.defines}: did you mean the problem \`${other.id}\`?`,
    );
  return { ...result, notes: [...result.notes, ...notes] };
}
