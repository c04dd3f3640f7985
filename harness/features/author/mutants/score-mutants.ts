import { seededRandom } from "../../../engine/cases/random.ts";
import { describeInput } from "../../../engine/cases/suite.ts";
import { UNCHECKED } from "../../../engine/judge/assess.ts";
import { judge } from "../../../engine/judge/judge.ts";
import { mapConcurrently } from "../../../engine/judge/pool.ts";
import type { Runner } from "../../../engine/judge/runner.ts";
import type { Session } from "../../../engine/judge/session.ts";
import type { Solution } from "../../../engine/judge/solution.ts";
import type { Case } from "../../../problem/model/case.ts";
import { encode } from "../../../problem/model/codec.ts";
import type { SolutionResult } from "../../../problem/model/result.ts";
import { applyEdits } from "../../../runtime/languages/edits.ts";
import { type Failure, failsSuite, firstFailure, sortCases, withRunner } from "./first-failure.ts";
import { makeMutants } from "./make-mutants.ts";
import { hasInputsToSearch, searchedCases } from "./searched-cases.ts";

/** A compiler takes a second or two over each mutant, where an interpreter takes a tenth of one. */
const MOST_MUTANTS = { interpreted: 250, compiled: 30 };
/** Where each case needs a process of its own. */
const MOST_FRESH_CASES = 200;
const SHRINK_MS = 500;

/** A mutant that passed the suite. */
export interface Survivor {
  line: number;
  change: string;
  /** On the input that the search found. */
  result?: SolutionResult | undefined;
}

export interface MutationScore {
  /** The file that was mutated. */
  file: string;
  /** How many mutants the file has, and how many of those were drawn. */
  possible: number;
  tried: number;
  /** Those that did not compile count nowhere. */
  uncompiled: number;
  caught: number;
  /** Wrong on some input, or from a problem that cannot be searched. */
  survivors: Survivor[];
  /** The search could not tell them from the original. */
  equivalent: Survivor[];
  /** caught ÷ (caught + survivors), or null if that is 0 ÷ 0. */
  score: number | null;
  /** The files that the survivors' inputs were stored in. */
  saved: string[];
}

export interface MutationOptions {
  jobs: number;
  onProgress?(done: number, total: number): void;
}

/** Survivors take turns, and the inputs found so far are tried first, so that one stored case serves all that it can. */
function witnessFinder(session: Session): (mutant: Solution, found: Failure) => Promise<SolutionResult> {
  const { problem } = session;
  const witnesses: Case[] = [];
  return async (mutant, found) => {
    const known = witnesses.length > 0 ? await judge(session, mutant, { cases: witnesses, shrinkMs: 0 }) : undefined;
    if (known?.failure) return known;
    // An input shrunk to just over a limit would catch the mutant only now and then.
    const shrinkMs = found.verdict.endsWith("-limit") ? 0 : SHRINK_MS;
    const result = await judge(session, mutant, { cases: [found.case], shrinkMs });
    const { input, expected } = result.failure ?? {};
    if (input && expected !== undefined)
      witnesses.push({ ...describeInput(problem, found.case.name, "generated", input), expected: encode(expected) });
    return result;
  };
}

/** How many mutants of a right solution the suite catches. If that solution is not accepted, there is only its result. */
export async function scoreMutants(
  session: Session,
  original: Solution,
  { jobs, onProgress }: MutationOptions,
): Promise<MutationScore | SolutionResult> {
  const { problem, settings } = session;
  const { language, source } = original;
  const whole = await session.suite();
  // A reference that the spec allows to be slow is held to the cases that it has answered.
  const suite =
    original.file === session.reference?.solution.file ? whole.filter((known) => known.expected !== UNCHECKED) : whole;
  const baseline = await judge(session, original, { cases: suite, failFast: true, shrinkMs: 0 });
  if (baseline.verdict !== "accepted") return baseline;
  const sorted = sortCases(suite, baseline.cases);
  const most = MOST_MUTANTS[language.functions?.dynamic ? "interpreted" : "compiled"];
  const random = seededRandom(settings.seed, problem.id, "mutants");
  const { mutants, possible } = await makeMutants(language, source.text, most, random);

  const isSearchable = hasInputsToSearch(problem);
  let searched: Promise<Case[]> | undefined;
  const search = async (runner: Runner): Promise<Failure | undefined> => {
    searched ??= searchedCases(session, whole, original);
    const cases = await searched;
    const step = runner.hasWarm ? 1 : Math.ceil(cases.length / MOST_FRESH_CASES);
    return firstFailure(
      problem,
      runner,
      cases.filter((_, index) => index % step === 0),
    );
  };
  let done = 0;
  const tried = await mapConcurrently(mutants, jobs, async ({ edit, line, change }) => {
    const solution = { ...original, source: { ...source, text: applyEdits(source.text, [edit]) } };
    const run = await withRunner(session, solution, async (runner) => {
      const isCaught = await failsSuite(problem, runner, sorted);
      return { isCaught, found: isCaught || !isSearchable ? undefined : await search(runner) };
    });
    onProgress?.(++done, mutants.length);
    return { line, change, solution, run };
  });

  const confirm = witnessFinder(session);
  const [survivors, equivalent]: [Survivor[], Survivor[]] = [[], []];
  for (const { line, change, solution, run } of tried) {
    if (!run || run.isCaught) continue;
    const result = run.found && (await confirm(solution, run.found));
    if (result?.failure) survivors.push({ line, change, result });
    else (isSearchable ? equivalent : survivors).push({ line, change });
  }
  const caught = tried.filter(({ run }) => run?.isCaught).length;
  const counted = caught + survivors.length;
  return {
    file: original.file,
    possible,
    tried: tried.length,
    uncompiled: tried.filter(({ run }) => !run).length,
    caught,
    survivors,
    equivalent,
    score: counted === 0 ? null : caught / counted,
    saved: [],
  };
}
