import { join } from "node:path";
import type { Case } from "../../problem/model/case.ts";
import { encodePlain } from "../../problem/model/codec.ts";
import { suggestName, UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { generatesCases } from "../../problem/model/problem.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { caseParams } from "../../problem/model/task.ts";
import { decodeInput, encodeInput } from "../../problem/types/payload.ts";
import { planOf } from "../../runtime/languages/plan.ts";
import { digest, readCache, writeCache } from "../../runtime/store/cache.js";
import { problemFolders, type Workspace } from "../../runtime/workspace/workspace.ts";
import { writeNewFile } from "../../runtime/workspace/write-file.ts";
import { caseAsJson, caseAsYaml } from "../cases/case-text.ts";
import { admitWritten, describeInput, SMALL_PAYLOAD } from "../cases/suite.ts";
import { readTypedInput } from "../cases/typed-input.ts";
import { validate } from "../cases/validate.ts";
import { UNCHECKED } from "./assess.ts";
import { answerOne } from "./reference-demand.ts";
import type { Session } from "./session.ts";

function lastFailureKey(problem: Problem, file: string): string {
  return `last-${digest(problem.specFile, JSON.stringify(planOf(problem.task)), file)}`;
}

export function rememberFailure(problem: Problem, { failure, file }: SolutionResult): void {
  if (!failure?.input) return;
  const remembered = { name: failure.case, payload: encodeInput(problem.task, failure.input) };
  writeCache(lastFailureKey(problem, file), Buffer.from(JSON.stringify(remembered)));
}

/** The input that this file last failed on, as it was shown, if the problem still allows it. */
export async function lastFailure(session: Session, file: string): Promise<Case | undefined> {
  const { problem, reference } = session;
  const stored = readCache(lastFailureKey(problem, file));
  if (!stored) return undefined;
  const { name, payload } = JSON.parse(stored.toString()) as { name: string; payload: string };
  const input = decodeInput(problem.task, payload);
  if (validate(problem, input)) return undefined;
  // The answer is looked up again, since the problem may have been corrected meanwhile.
  const known = (await session.suite()).find((other) => other.payload === payload);
  if (known) return known;
  const asked = describeInput(problem, name, "generated", input);
  return { ...asked, isDerived: true, expected: await answerOne(problem, reference, asked) };
}

export async function namedCase(session: Session, name: string, file: string): Promise<Case> {
  const suite = await session.suite();
  const found =
    suite.find((known) => known.name === name) ?? (name === "last" ? await lastFailure(session, file) : undefined);
  if (found) return found;
  if (name === "last")
    throw new UserError({ message: "no failure of this file is remembered", help: "run it without --case first" });
  const suggestion = suggestName(
    name,
    suite.map((known) => known.name),
    "cases",
  );
  throw new UserError({
    message: `unknown case \`${name}\``,
    help: suggestion.startsWith("did") ? suggestion : `\`kata cases ${session.problem.id}\` lists them`,
  });
}

/** The case for an input that the user typed or pasted. */
export async function typedCase(session: Session, text: string): Promise<Case> {
  const { problem, reference } = session;
  const input = readTypedInput(problem.task, text);
  const asked = admitWritten(problem, { name: "input", input, locate: () => ({ file: "--input" }) }, "generated");
  const expected = await answerOne(problem, reference, asked);
  // A written case says more: that the input is valid and, where the reference is silent, its output.
  if (reference && expected !== UNCHECKED && problem.unresolved.length === 0) return { ...asked, expected };
  const known = (await session.suite()).find(({ payload }) => payload === asked.payload);
  return known?.file === undefined
    ? { ...asked, expected: expected === UNCHECKED ? (known?.expected ?? expected) : expected }
    : known;
}

/** Stores the failure under `cases/<id>/`, named by its content so that saving it twice keeps one. Returns the file. */
export function saveFailure(workspace: Workspace, problem: Problem, { failure }: SolutionResult): string | undefined {
  // Where nothing is generated or shrunk, the failure is a written case already, and a copy would lose its group.
  const isWritten = !generatesCases(problem) || problem.task.kind === "text";
  if (isWritten || !failure?.input) return undefined;
  const payload = encodeInput(problem.task, failure.input);
  const { input } = failure;
  const values =
    problem.task.kind === "function" ? caseParams(problem.task).map(({ name }) => input[name]) : input.calls;
  const isSmall = payload.length <= SMALL_PAYLOAD;
  const folder = problemFolders(workspace.root, "cases", problem.id)[0] ?? join(workspace.root, "cases", problem.id);
  const file = join(folder, `found-${digest(encodePlain(values)).slice(0, 8)}.${isSmall ? "yaml" : "json"}`);
  writeNewFile(file, (isSmall ? caseAsYaml : caseAsJson)(failure.input, failure.expected));
  return file;
}
