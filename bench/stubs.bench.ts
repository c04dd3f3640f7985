import { availableParallelism } from "node:os";
import { writtenCases } from "../harness/engine/cases/suite.ts";
import { stubOf } from "../harness/engine/judge/attempts.ts";
import { judge } from "../harness/engine/judge/judge.ts";
import { mapConcurrently } from "../harness/engine/judge/pool.ts";
import { openSession } from "../harness/engine/judge/session.ts";
import { DEFAULT_SEED } from "../harness/engine/judge/settings.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import type { Language } from "../harness/runtime/languages/language.ts";
import { LANGUAGES } from "../harness/runtime/languages/registry.ts";
import { beyondLanguage } from "../harness/runtime/languages/task-types.ts";
import { findToolchain } from "../harness/runtime/languages/toolchain.ts";
import { chooseIsolation, type Isolation } from "../harness/runtime/process/isolation.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { report } from "./measure.ts";

const BUNDLED = { root: PACKAGE_ROOT };
const SKIPPED = "has no stub, since the language cannot hold its types";

/** What is amiss with a bundled problem's stub, which has to compile, be called and fail for want of a body. */
export async function stubFault(id: string, language: Language, isolation: Isolation): Promise<string | undefined> {
  const problem = await loadProblem(BUNDLED, id);
  if (beyondLanguage(problem.task, language)) return SKIPPED;
  const session = await openSession(BUNDLED, problem, { seed: DEFAULT_SEED, isolation });
  try {
    const source = { name: `mine${language.extensions[0]}`, text: stubOf(problem.task, language) };
    const cases = await writtenCases(problem, problem.examples.slice(0, 1), [], session.reference?.answer);
    const solution = { file: source.name, language, source, helpers: [] };
    const { verdict, mode, failure } = await judge(session, solution, { cases, failFast: true, shrinkMs: 0 });
    const isUnwritten =
      verdict === "runtime-error" && /not (written|implemented)|NotImplemented/i.test(failure?.message ?? "");
    return isUnwritten && mode === "function" ? undefined : `${verdict} as a ${mode}: ${failure?.message ?? ""}`;
  } finally {
    await session.close();
  }
}

/** `npm run bench -- stubs [PROBLEM...]`. With KATA_SKIP_NOTHING set, a missing toolchain is a fault too. */
export async function run(named: string[]): Promise<void> {
  const ids = named.length > 0 ? named : listProblems(BUNDLED).map(({ id }) => id);
  const isolation = await chooseIsolation("auto");
  for (const language of LANGUAGES.filter(({ functions }) => functions)) {
    const lookup = await findToolchain(language, isolation);
    if (!lookup.toolchain) {
      report(`${language.title}: ${lookup.reason}`, "skipped");
      if (process.env.KATA_SKIP_NOTHING) process.exitCode = 1;
      continue;
    }
    const faults = await mapConcurrently(ids, availableParallelism(), (id) => stubFault(id, language, isolation));
    const sound = faults.filter((fault) => fault === undefined).length;
    const wanted = faults.filter((fault) => fault !== SKIPPED).length;
    const met = sound === wanted;
    report(`${language.title} stubs that compile and then fail`, `${sound} of ${wanted}`);
    for (const [index, fault] of faults.entries()) if (fault) console.log(`    ${ids[index]}: ${fault}`);
    if (!met) process.exitCode = 1;
  }
}
