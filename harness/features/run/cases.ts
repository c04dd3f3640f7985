import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { caseAsJson } from "../../engine/cases/case-text.ts";
import { writeStdin, writeStdout } from "../../engine/cases/stdin-layout.ts";
import { UNCHECKED } from "../../engine/judge/assess.ts";
import { notesOnAnswers } from "../../engine/judge/coverage.ts";
import { openSession } from "../../engine/judge/session.ts";
import { type JudgeRequest, setUp, withSession } from "../../engine/judge/setup.ts";
import type { Case } from "../../problem/model/case.ts";
import { decode } from "../../problem/model/codec.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { isUnder, type Problem } from "../../problem/model/problem.ts";
import type { JudgeProgress } from "../../problem/model/result.ts";
import { showCall } from "../../problem/model/show-value.ts";
import type { Task } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { writeNewFile } from "../../runtime/workspace/write-file.ts";

export type CaseFormat = "json" | "text";

export interface CasesRequest extends JudgeRequest {
  problem: string;
}

export interface CaseList {
  problem: string;
  seed: string;
  /** `call` is the input as a call, cut to fit a row of a table. */
  cases: { name: string; group: string; size: number; input: Input; output: Value | undefined; call: string }[];
  /** Which cases have no output, if any. */
  notes: string[];
}

/** One file of a case: its `.json`, its `.in` or its `.out`. */
export interface CaseText {
  name: string;
  suffix: string;
  text: string;
}

type OnEvent = (event: JudgeProgress) => void;

async function makeSuite(
  request: CasesRequest,
  onEvent: OnEvent | undefined,
): Promise<{ problem: Problem; seed: string; suite: Case[] }> {
  // No solution runs, so there is no isolation to try.
  const { workspace, settings } = setUp({ ...request, isolation: "process" });
  const problem = await loadProblem(workspace, request.problem);
  const session = await openSession(workspace, problem, await settings);
  onEvent?.({ kind: "preparing", problem: problem.id });
  return { problem, seed: session.settings.seed, suite: await withSession(session, undefined, () => session.suite()) };
}

function outputOf(expected: string): Value | undefined {
  return expected === UNCHECKED ? undefined : decode(expected);
}

function textsOf(task: Task, { name, payload, expected }: Case, format: CaseFormat): CaseText[] {
  const [input, output] = [decodeInput(task, payload), outputOf(expected)];
  const pair = (stdin: string, write: (known: Value) => string): CaseText[] => [
    { name, suffix: ".in", text: stdin },
    ...(output === undefined ? [] : [{ name, suffix: ".out", text: write(output) }]),
  ];
  if (format === "json") return [{ name, suffix: ".json", text: caseAsJson(input, output) }];
  if (task.kind === "text") return pair(String(input.stdin), String);
  if (task.kind === "function" && task.stdin)
    return pair(writeStdin(task, input), (known) => writeStdout(task.returns, known));
  throw new UserError({
    message: "this problem has no `stdin` layout, so its cases have no text form",
    help: "use --as json, or add `stdin` to the spec",
  });
}

/** A case whose name chooses its group or how it is checked has to be read back under that name. */
function keepsName({ groups, overrides }: Problem, { name }: Case): boolean {
  const named = [...groups.flatMap(({ cases }) => cases ?? []), ...overrides.map(([prefix]) => prefix)];
  const isPath = name.split("/").every((part) => /^[\p{L}\p{N}_][\p{L}\p{N}_ .+-]*$/u.test(part));
  return isPath && named.some((prefix) => isUnder(name, prefix));
}

export async function listCases(request: CasesRequest, onEvent?: OnEvent): Promise<CaseList> {
  const { problem, seed, suite } = await makeSuite(request, onEvent);
  const cases = suite.map(({ name, group, size, payload, expected }) => {
    const input = decodeInput(problem.task, payload);
    return { name, group, size, input, output: outputOf(expected), call: showCall(problem.task, input, 50) };
  });
  return { problem: problem.id, seed, cases, notes: notesOnAnswers(problem, suite) };
}

/** What a program reads and prints for each case. */
export async function casesAsText(request: CasesRequest, onEvent?: OnEvent): Promise<CaseText[]> {
  const { problem, suite } = await makeSuite(request, onEvent);
  return suite.flatMap((known) => textsOf(problem.task, known, "text"));
}

/** Writes each case to a file, or none if that would replace something else. Gives the number of cases. */
export async function writeCases(
  request: CasesRequest & { folder: string; format?: CaseFormat | undefined },
  onEvent?: OnEvent,
): Promise<number> {
  const { problem, suite } = await makeSuite(request, onEvent);
  const { folder, format = problem.task.kind === "text" ? "text" : "json" } = request;
  const digits = String(suite.length).length;
  const files = suite.flatMap((known, index) => {
    const numbered = `${String(index + 1).padStart(digits, "0")}-${known.name.replace(/[^\w-]+/g, "-")}`;
    const stem = join(folder, keepsName(problem, known) ? known.name : numbered);
    return textsOf(problem.task, known, format).map(({ suffix, text }) => ({ file: stem + suffix, text }));
  });
  const clash = files.find(({ file, text }) => existsSync(file) && readFileSync(file, "utf8") !== text);
  if (clash)
    throw new UserError({ message: `${clash.file} exists and holds something else`, help: "write to an empty folder" });
  for (const { file, text } of files) writeNewFile(file, text);
  return suite.length;
}
