import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeInput } from "../harness/engine/cases/suite.ts";
import { prepare } from "../harness/engine/judge/prepare.ts";
import { runCases } from "../harness/engine/judge/run-cases.ts";
import { openRunner } from "../harness/engine/judge/runner.ts";
import { openSession, type Session } from "../harness/engine/judge/session.ts";
import { DEFAULT_SEED, limitsFor } from "../harness/engine/judge/settings.ts";
import type { Case } from "../harness/problem/model/case.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import type { Mode } from "../harness/problem/model/verdict.ts";
import type { Language, SourceFile } from "../harness/runtime/languages/language.ts";
import { LANGUAGES } from "../harness/runtime/languages/registry.ts";
import { findToolchain } from "../harness/runtime/languages/toolchain.ts";
import { chooseIsolation } from "../harness/runtime/process/isolation.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { measureEdit } from "./edit-cost.ts";
import { KATA, median, report, scratchFolder, timeSuccess } from "./measure.ts";

/**
 * `languages [CASES [LANGUAGE...]]`: the wall time of a small case once compiled, from sending it to its verdict, with the
 * start of the long-lived process included. Beside it is the same judge with a process for each case.
 */

const ROUNDS = 3;
const CASES_PER_FRESH_CASE = 50;

/** The programs are each language's self-test, which solves the same problem. */
const FUNCTIONS: Record<string, string> = {
  typescript: "export function sum(a: number, b: number): number { return a + b; }",
  javascript: "function sum(a, b) { return a + b; }",
  python: "def sum(a, b):\n    return a + b\n",
  java: "class Solution { int sum(int a, int b) { return a + b; } }",
  cpp: "int sum(int a, int b) { return a + b; }",
  go: "func sum(a int, b int) int { return a + b }",
  rust: "impl Solution { pub fn sum(a: i32, b: i32) -> i32 { a + b } }",
  csharp: "public class Solution { public int Sum(int a, int b) => a + b; }",
};

/** Functions with the kind of global state that takes their drivers longest to renew. */
const WITH_STATE: Record<string, string> = {
  go: "var calls [1]int\nfunc sum(a int, b int) int { calls[0]++; return a + b*calls[0] }",
  rust: "static mut CALLS: i32 = 0;\nfn sum(a: i32, b: i32) -> i32 { unsafe { CALLS += 1; a + b * CALLS } }",
  csharp: "class Solution { static int calls; int Sum(int a, int b) => a + b * ++calls; }",
};

const SPEC = "function: sum\nparams: { a: int, b: int }\nreturns: int\nstdin: [a b]\n";

async function measure(
  session: Session,
  cases: Case[],
  language: Language,
  mode: Mode,
  source: SourceFile,
  kind = mode === "function" ? "function" : "stdin program",
): Promise<void> {
  const { problem, settings } = session;
  const name = `${language.title} ${kind}`;
  const program = await prepare(problem.task, { file: source.name, language, source, helpers: [], mode }, settings);
  if (program.kind === "rejected") throw new Error(`${name}: ${program.fault.message}`);
  if (program.kind === "skipped") return report(name, "skipped");

  const msPerCase = async (chosen: Case[], warm: boolean): Promise<number> => {
    const startedAt = performance.now();
    const runner = await openRunner(program, limitsFor(problem, language, settings));
    const { first, trustsWarm } = await runCases(session, runner, chosen, {}, warm).finally(runner.close);
    if (first || trustsWarm !== warm)
      throw new Error(`${name}: ${first?.assessment.fault?.message ?? "left the warm process"}`);
    return (performance.now() - startedAt) / chosen.length;
  };
  const rounds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await msPerCase(cases, true));
  const ms = median(rounds);
  const fresh = await msPerCase(cases.slice(0, Math.ceil(cases.length / CASES_PER_FRESH_CASE)), false);
  report(`${name}, a case`, `${ms.toFixed(2)} ms`);
  report(`  with a process for each (${(fresh / ms).toFixed(0)} times as long)`, `${fresh.toFixed(1)} ms`);
}

async function measureCppEdit(): Promise<void> {
  const original = readFileSync(join(PACKAGE_ROOT, "solutions", "queens-attack", "eight-lists.cpp"), "utf8");
  const folder = scratchFolder();
  const seconds: number[] = [];
  // The first run also makes the suite.
  for (let edit = 0; edit <= ROUNDS; edit++) {
    writeFileSync(join(folder, "mine.cpp"), `${original}// edit ${edit} of ${folder}\n`);
    seconds.push((await timeSuccess([...KATA, "run", "queens-attack", "mine.cpp"], folder)).seconds);
  }
  const typical = median(seconds.slice(1));
  report("a C++ edit, compiled and judged on queens-attack", `${typical.toFixed(2)} s`);
}

export async function run([count = "1000", ...ids]: string[]): Promise<void> {
  const workspace = { root: scratchFolder({ "problems/sum.yaml": SPEC }) };
  const problem = await loadProblem(workspace, "sum");
  const isolation = await chooseIsolation("auto", [workspace.root]);
  const session = await openSession(workspace, problem, { seed: DEFAULT_SEED, isolation });
  const cases = Array.from({ length: Number(count) }, (_, a) => ({
    ...describeInput(problem, `case-${a}`, "generated", { a, b: 7 * a }),
    expected: String(8 * a),
  }));
  report("isolation", isolation.level);
  for (const language of LANGUAGES.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
    const text = FUNCTIONS[language.id];
    const source = text && { name: `sum${language.extensions[0]}`, text };
    if (source) await measure(session, cases, language, "function", source);
    const stateful = WITH_STATE[language.id];
    if (source && stateful)
      await measure(session, cases, language, "function", { ...source, text: stateful }, "function with globals");
    await measure(session, cases, language, "program", language.selfTest);
    if (language.id === "cpp" && (await findToolchain(language, isolation)).toolchain) await measureCppEdit();
    await measureEdit(language, isolation);
  }
  await session.close();
}
