import { join } from "node:path";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { formatBytes } from "../harness/problem/model/quantity.ts";
import { KATA, median, report, scratchFolder, type Timed, timeCommand, timeSuccess } from "./measure.ts";

const ROUNDS = 9;
const COLD_ROUNDS = 3;

const kata = (...argv: string[]): Promise<Timed> => timeSuccess([...KATA, ...argv], scratchFolder());
const bundled = (problem: string, file: string): string[] => [problem, join(PACKAGE_ROOT, "solutions", problem, file)];

async function typical(name: string, rounds: number, once: () => Promise<Timed>): Promise<Timed[]> {
  const runs: Timed[] = [];
  while (runs.length < rounds) runs.push(await once());
  report(name, `${median(runs.map(({ seconds }) => seconds)).toFixed(2)} s`);
  return runs;
}

/** With `isInstalled`, the cache holds what a run on another problem has left: the compiled harness and its drivers. */
async function firstRun(file: string, verdict: RegExp, isInstalled: boolean): Promise<Timed> {
  const [cwd, env] = [scratchFolder(), { KATA_CACHE_DIR: scratchFolder() }];
  if (isInstalled) await timeSuccess([...KATA, "run", ...bundled("chess-queen", "index-of.ts")], cwd, env);
  const timed = await timeCommand([...KATA, "run", ...bundled("queens-attack", file)], cwd, env);
  if (!verdict.test(timed.stdout)) throw new Error(`${file}: ${timed.stdout}${timed.stderr}`);
  return timed;
}

async function sandboxCost(): Promise<void> {
  const extra: number[] = [];
  const under = async (level: string): Promise<number> =>
    (await kata("run", ...bundled("chess-queen", "index-of.ts"), "--isolation", level)).seconds;
  for (let round = 0; round < ROUNDS; round++) extra.push((await under("sandbox")) - (await under("process")));
  report("added by the sandbox to a solution", `${(median(extra) * 1000).toFixed(0)} ms`);
}

export async function run(): Promise<void> {
  const runs: Timed[] = [];
  for (const isInstalled of [false, true]) {
    const name = isInstalled ? "queens-attack, after another problem" : "queens-attack, empty cache";
    await typical(`${name}, to a failure`, COLD_ROUNDS, () => firstRun("misses-the-edge.ts", /wrong/, isInstalled));
    runs.push(...(await typical("  to accepted", COLD_ROUNDS, () => firstRun("eight-lists.ts", /✓/, isInstalled))));
  }
  report("the judge's peak memory in those", formatBytes(Math.max(...runs.map(({ peakBytes }) => peakBytes))));
  for (const [problem, file] of Object.entries({ "chess-queen": "index-of.ts", "queens-attack": "eight-lists.ts" }))
    await typical(`${problem}, warm run`, ROUNDS, () => kata("run", ...bundled(problem, file)));
  for (const word of ["--help", "list"]) await typical(`kata ${word}`, ROUNDS, () => kata(word));
  const stress = JSON.parse(
    (await kata("stress", ...bundled("queens-attack", "eight-lists.ts"), "--reporter", "json")).stdout,
  );
  report("kata stress on queens-attack, cases a second", ((1000 * stress.passed) / stress.elapsedMs).toFixed(0));
  if (stress.results[0].isolation === "sandbox") await sandboxCost();
}
