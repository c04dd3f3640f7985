import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { Worker } from "node:worker_threads";
import { mapConcurrently } from "../harness/engine/judge/pool.ts";
import { SOURCE_EXTENSIONS } from "../harness/engine/judge/solution.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { solutionsIn } from "../harness/runtime/workspace/solutions.ts";
import { KATA, report, timeCommand } from "./measure.ts";

/**
 * Judges right solutions again and again while every core is kept busy, and counts the verdicts that are not
 * `accepted`. Arguments: the number of runs, then the Node executables to run kata with.
 */
export async function run([count = "200", ...nodes]: string[]): Promise<void> {
  const runs: [problem: string, file: string][] = [];
  for (const id of ["queens-attack", "chess-queen"]) {
    const { expect } = await loadProblem({ root: PACKAGE_ROOT }, id);
    for (const file of solutionsIn(PACKAGE_ROOT, id, SOURCE_EXTENSIONS))
      if (!(basename(file) in expect)) runs.push([id, file]);
  }
  // Threads, so that the load cannot outlive this process.
  const load = Array.from(
    { length: availableParallelism() },
    () => new Worker("for (;;);", { eval: true, execArgv: [] }),
  );
  try {
    for (const node of nodes.length > 0 ? nodes : [process.execPath]) {
      const planned = Array.from({ length: Number(count) }, (_, index) => runs[index % runs.length] ?? []);
      const outcomes = await mapConcurrently(planned, 2 * availableParallelism(), (argv) =>
        timeCommand([...KATA.with(0, node), "run", ...argv], PACKAGE_ROOT),
      );
      const failed = outcomes.filter(({ status }) => status !== 0);
      for (const { stdout, stderr } of failed) console.log(stdout, stderr);
      const version = (await timeCommand([node, "--version"], PACKAGE_ROOT)).stdout.trim();
      report(`false verdicts in ${count} runs on Node ${version}`, String(failed.length));
      if (failed.length > 0) process.exitCode = 1;
    }
  } finally {
    await Promise.all(load.map((worker) => worker.terminate()));
  }
}
