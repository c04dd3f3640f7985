import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { openSession } from "../harness/engine/judge/session.ts";
import { DEFAULT_SEED } from "../harness/engine/judge/settings.ts";
import { readSolution } from "../harness/engine/judge/solution.ts";
import { scoreMutants } from "../harness/features/author/mutants/score-mutants.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import type { Problem } from "../harness/problem/model/problem.ts";
import { PROCESS_ISOLATION } from "../harness/runtime/process/isolation.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { authorsFile, referenceFile } from "../harness/runtime/workspace/solutions.ts";
import { report } from "./measure.ts";

interface Tally {
  caught: number;
  missed: number;
  equivalent: number;
}

function reportTally(name: string, { caught, missed, equivalent }: Tally, since: number): void {
  const share = caught / (caught + missed);
  const seconds = ((performance.now() - since) / 1000).toFixed(1);
  const figure = `${caught} / ${caught + missed}, ${(100 * share).toFixed(1)}% (${equivalent} equivalent, ${seconds} s)`;
  report(name, figure.padEnd(52));
}

/** The reference, or else the other right solutions. */
function filesToMutate(problem: Problem, others: boolean): string[] {
  if (!others) return [referenceFile(problem) ?? []].flat();
  return Object.keys(problem.approaches)
    .filter((name) => name !== problem.reference && !(name in problem.expect))
    .flatMap((name) => authorsFile(problem, name) ?? []);
}

/**
 * `[ID...] [--others] [--all]`: `kata verify --mutants` over the library, with a total. `--others` mutates the other
 * right solutions instead of the references. `--all` also lists the mutants that are probably equivalent.
 */
export async function run(argv: string[]): Promise<void> {
  const options = { others: { type: "boolean" }, all: { type: "boolean" } } as const;
  const { values: flags, positionals: named } = parseArgs({ args: argv, options, allowPositionals: true });
  const workspace = { root: PACKAGE_ROOT };
  const total: Tally = { caught: 0, missed: 0, equivalent: 0 };
  const startedAt = performance.now();
  for (const id of named.length > 0 ? named : listProblems(workspace).map((entry) => entry.id)) {
    const problem = await loadProblem(workspace, id);
    const session = await openSession(workspace, problem, { seed: DEFAULT_SEED, isolation: PROCESS_ISOLATION });
    try {
      for (const file of filesToMutate(problem, flags.others === true)) {
        const since = performance.now();
        const original = await readSolution(problem, file);
        const scored = await scoreMutants(session, original, { jobs: availableParallelism() });
        if ("verdict" in scored) throw new Error(`${file} gets ${scored.verdict} unchanged`);
        const tally = { caught: scored.caught, missed: scored.survivors.length, equivalent: scored.equivalent.length };
        reportTally(`${id}/${original.source.name}`, tally, since);
        for (const { change, result } of scored.survivors)
          console.log(`      missed: ${change}\n        ${result?.verdict} on ${result?.failure?.call}`);
        for (const { change } of flags.all ? scored.equivalent : []) console.log(`      equivalent: ${change}`);
        for (const key of ["caught", "missed", "equivalent"] as const) total[key] += tally[key];
      }
    } finally {
      await session.close();
    }
  }
  reportTally("total", total, startedAt);
}
