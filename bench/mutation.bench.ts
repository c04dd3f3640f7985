import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { describeInput, SMALL_PAYLOAD } from "../harness/engine/cases/suite.ts";
import { judge } from "../harness/engine/judge/judge.ts";
import { mapConcurrently } from "../harness/engine/judge/pool.ts";
import type { Reference } from "../harness/engine/judge/reference.ts";
import { openSession, type Session } from "../harness/engine/judge/session.ts";
import { DEFAULT_SEED } from "../harness/engine/judge/settings.ts";
import type { Case } from "../harness/problem/model/case.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import type { Problem } from "../harness/problem/model/problem.ts";
import type { SolutionResult } from "../harness/problem/model/result.ts";
import { clip, formatCount } from "../harness/problem/model/text.ts";
import { decodeInput } from "../harness/problem/types/payload.ts";
import type { SourceFile } from "../harness/runtime/languages/language.ts";
import { readSource } from "../harness/runtime/languages/sources.ts";
import { PROCESS_ISOLATION } from "../harness/runtime/process/isolation.ts";
import { listProblems, loadProblem } from "../harness/runtime/workspace/problems.ts";
import { solutionsIn } from "../harness/runtime/workspace/solutions.ts";
import { report } from "./measure.ts";
import { mutantsOf } from "./mutation-mutants.ts";
import { prepareSearch, type Search, suspectInputs } from "./mutation-search.ts";

const TARGET = 0.98;
const SHORTEST_LIMIT_MS = 40;
/** The short limit, as a multiple of the original's time on its slowest small case. */
const SLOWDOWN = 5;

interface Tally {
  mutants: number;
  caught: number;
  /** Passed the suite, yet wrong on an input of the search. */
  missed: number;
}

/** Judges a text in the reference's place. Without `timeLimitMs`, the problem's own limit holds. */
function judgeText(session: Session, text: string, cases: Case[], timeLimitMs?: number): Promise<SolutionResult> {
  const { solution } = session.reference as Reference;
  return judge(
    { ...session, settings: { ...session.settings, timeLimitMs } },
    { ...solution, source: { ...solution.source, text } },
    { cases, failFast: true, shrinkMs: 0 },
  );
}

/**
 * Endless loops show on the small cases that open the suite, so those get a short limit. The rest get the real one:
 * a mutant that is only somewhat slower than the original has not been caught.
 */
async function suiteJudge(session: Session, original: string): Promise<(text: string) => Promise<SolutionResult>> {
  const suite = await session.suite();
  const baseline = await judgeText(session, original, suite);
  if (baseline.verdict !== "accepted") throw new Error(`the unchanged solution gets ${baseline.verdict}`);
  const firstLarge = suite.findIndex(({ payload }) => payload.length > SMALL_PAYLOAD);
  const small = firstLarge < 0 ? suite : suite.slice(0, firstLarge);
  const slowestMs = Math.max(...baseline.cases.slice(0, small.length).map(({ cpuMs }) => cpuMs));
  return async (text) => {
    const quick = await judgeText(session, text, small, Math.max(SHORTEST_LIMIT_MS, SLOWDOWN * slowestMs));
    const passed = quick.cases.filter(({ verdict }) => verdict === "accepted").length;
    const isEndless = quick.verdict === "time-limit" && (baseline.cases[passed]?.cpuMs ?? 0) < 1;
    const isSettled = isEndless || !["accepted", "time-limit"].includes(quick.verdict) || passed === suite.length;
    return isSettled ? quick : judgeText(session, text, suite.slice(passed));
  };
}

/** The first input of the search on which the judge, too, fails the mutant. */
async function findWitness(session: Session, search: Search, text: string): Promise<string | undefined> {
  const { problem } = session;
  for (const payload of suspectInputs(problem, search, text)) {
    const made = describeInput(problem, "witness", "generated", decodeInput(problem.task, payload));
    const expected = await (session.reference as Reference).answer(payload, made.name);
    const { verdict, failure } = await judgeText(session, text, [{ ...made, expected }]);
    if (failure) return `${verdict} on ${failure.call ?? clip(payload, 200)}`;
  }
  return undefined;
}

function reportTally(name: string, { mutants, caught, missed }: Tally, detail = ""): void {
  const share = caught / (caught + missed);
  const figure = `${caught} / ${caught + missed}, ${(100 * share).toFixed(1)}%`;
  report(name, `${figure} (${mutants} mutants${detail})`.padEnd(52), {
    text: `${100 * TARGET}%`,
    met: share >= TARGET,
  });
}

async function mutate(
  session: Session,
  { name, text: original }: SourceFile,
  searchOf: () => Search,
  listsAll: boolean,
): Promise<Tally> {
  const judgeMutant = await suiteJudge(session, original);
  const judged = await mapConcurrently(await mutantsOf(original), availableParallelism(), async (mutant) => ({
    ...mutant,
    verdict: (await judgeMutant(mutant.text)).verdict,
  }));
  const viable = judged.filter(({ verdict }) => verdict !== "compile-error");
  const survivors = viable.filter(({ verdict }) => verdict === "accepted");
  const search = survivors.length > 0 ? searchOf() : [];
  const tally = { mutants: viable.length, caught: viable.length - survivors.length, missed: 0 };
  const lines: string[] = [];
  for (const { text, change } of survivors) {
    const witness = await findWitness(session, search, text);
    if (witness) tally.missed++;
    if (witness) lines.push(`missed: ${clip(change, 200)}`, `  ${witness}`);
    else if (listsAll) lines.push(`same behaviour: ${clip(change, 200)}`);
  }
  reportTally(
    `${session.problem.id}/${name}`,
    tally,
    search.length > 0 ? `, ${formatCount(search.length)} inputs` : "",
  );
  for (const line of lines) console.log(`      ${line}`);
  return tally;
}

/** The right solutions other than the reference. */
function otherSources(problem: Problem): SourceFile[] {
  return solutionsIn(problem.root, problem.id, [".ts"])
    .map((file) => readSource(file))
    .filter(({ name }) => name in problem.approaches && name !== problem.reference && !(name in problem.expect));
}

/**
 * `[ID...] [--others] [--all]`: of the mutants of each reference that change its behaviour, how many the default suite
 * catches. `--others` mutates the other right solutions instead. `--all` also lists the survivors that the search could
 * not tell from the reference.
 */
export async function run(argv: string[]): Promise<void> {
  const options = { others: { type: "boolean" }, all: { type: "boolean" } } as const;
  const { values: flags, positionals: named } = parseArgs({ args: argv, options, allowPositionals: true });
  const workspace = { root: PACKAGE_ROOT };
  const total: Tally = { mutants: 0, caught: 0, missed: 0 };
  for (const id of named.length > 0 ? named : listProblems(workspace).map((entry) => entry.id)) {
    const problem = await loadProblem(workspace, id);
    const session = await openSession(workspace, problem, { seed: DEFAULT_SEED, isolation: PROCESS_ISOLATION });
    const reference = (session.reference as Reference).solution.source;
    let search: Search | undefined;
    const searchOf = (): Search => {
      search ??= prepareSearch(problem, reference.text);
      return search;
    };
    try {
      for (const source of flags.others ? otherSources(problem) : [reference]) {
        const tally = await mutate(session, source, searchOf, flags.all === true);
        for (const key of ["mutants", "caught", "missed"] as const) total[key] += tally[key];
      }
    } finally {
      await session.close();
    }
  }
  reportTally("total", total);
}
