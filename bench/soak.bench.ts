import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { Worker } from "node:worker_threads";
import { mapConcurrently } from "../harness/engine/judge/pool.ts";
import { SOURCE_EXTENSIONS } from "../harness/engine/judge/solution.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { LANGUAGES, languageOf } from "../harness/runtime/languages/registry.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { solutionsIn } from "../harness/runtime/workspace/solutions.ts";
import { KATA, report, scratchFolder, timeCommand } from "./measure.ts";

const PROBLEMS = ["queens-attack", "chess-queen", "two-sum", "min-stack", "reverse-linked-list"];

/** For two-sum, in the languages and the mode that no bundled solution has. */
const FURTHER = {
  "map.js":
    "function twoSum(a, t) { const at = new Map(); for (const [i, x] of a.entries()) { if (at.has(t - x)) return [at.get(t - x), i]; at.set(x, i); } }",
  "program.js": `const [n, t, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const at = new Map();
a.forEach((x, i) => (at.has(t - x) ? console.log(at.get(t - x), i) : at.set(x, i)));`,
  "program.c": `#include <stdio.h>
long long a[10000], t;
int main(void) {
  int n;
  scanf("%d %lld", &n, &t);
  for (int j = 0; j < n; j++) {
    scanf("%lld", &a[j]);
    for (int i = 0; i < j; i++) if (a[i] + a[j] == t) return printf("%d %d\\n", i, j) < 0;
  }
}`,
};

/** The solutions that should pass or give a wrong answer, by language. Those that meet a limit would take most of the time. */
async function solutionsByLanguage(): Promise<[problem: string, file: string][][]> {
  const folder = scratchFolder(FURTHER);
  const all = Object.keys(FURTHER).map((name): [problem: string, file: string] => ["two-sum", join(folder, name)]);
  for (const id of PROBLEMS) {
    const { expect } = await loadProblem({ root: PACKAGE_ROOT }, id);
    for (const file of solutionsIn(PACKAGE_ROOT, id, SOURCE_EXTENSIONS))
      if (!expect[basename(file)]?.some((verdict) => verdict.endsWith("-limit"))) all.push([id, file]);
  }
  return LANGUAGES.map((language) => all.filter(([, file]) => languageOf(file) === language));
}

/**
 * `npm run bench -- soak [RUNS [NODE...]]`: judges solutions again and again, each language in turn, while every core is
 * kept busy, and counts the verdicts that are not the ones that the specs expect.
 */
export async function run([count = "1000", ...nodes]: string[]): Promise<void> {
  const languages = (await solutionsByLanguage()).filter(({ length }) => length > 0);
  report("languages", `${languages.length} of ${LANGUAGES.length}`);
  const planned = Array.from({ length: Number(count) }, (_, index) => {
    const solutions = languages[index % languages.length] ?? [];
    return solutions[Math.floor(index / languages.length) % solutions.length] ?? [];
  });
  // Threads, so that the load cannot outlive this process.
  const load = Array.from(
    { length: availableParallelism() },
    () => new Worker("for (;;);", { eval: true, execArgv: [] }),
  );
  try {
    for (const node of nodes.length > 0 ? nodes : [process.execPath]) {
      const outcomes = await mapConcurrently(planned, 4 * availableParallelism(), (argv) =>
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
