import { join } from "node:path";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { MEGABYTE } from "../harness/problem/model/quantity.ts";
import { KATA, median, report, type Timed, timeSuccess } from "./measure.ts";

const ROUNDS = 9;

function kata(...argv: string[]): Promise<Timed> {
  return timeSuccess([...KATA, ...argv], PACKAGE_ROOT);
}

async function warmRuns(problem: string, file: string, targetSeconds: number): Promise<void> {
  const argv = ["run", problem, join("solutions", problem, file)];
  const first = await kata(...argv);
  const runs: Timed[] = [];
  for (let round = 0; round < ROUNDS; round++) runs.push(await kata(...argv));
  const seconds = median(runs.map((timed) => timed.seconds));
  const peak = Math.max(...[first, ...runs].map((timed) => timed.peakBytes)) / MEGABYTE;
  report(`${problem}, first run`, `${first.seconds.toFixed(2)} s`);
  report(`${problem}, warm run`, `${seconds.toFixed(2)} s`, {
    text: `${targetSeconds} s`,
    met: seconds <= targetSeconds,
  });
  report(`${problem}, the judge's peak memory in any run`, `${peak.toFixed(0)} MB`, {
    text: "400 MB",
    met: peak < 400,
  });
}

async function sandboxCost(): Promise<void> {
  const extra: number[] = [];
  const under = async (level: string): Promise<number> =>
    (await kata("run", "chess-queen", "index-of.ts", "--isolation", level)).seconds;
  for (let round = 0; round < 3 * ROUNDS; round++) extra.push((await under("sandbox")) - (await under("process")));
  const ms = median(extra) * 1000;
  report("added by the sandbox to a solution", `${ms.toFixed(0)} ms`, { text: "30 ms", met: ms <= 30 });
}

export async function run(): Promise<void> {
  await warmRuns("chess-queen", "index-of.ts", 0.4);
  await warmRuns("queens-attack", "eight-lists.ts", 1.5);
  const stress = JSON.parse((await kata("stress", "queens-attack", "eight-lists.ts", "--reporter", "json")).stdout);
  const rate = (1000 * stress.passed) / stress.elapsedMs;
  report("kata stress on queens-attack, cases a second", rate.toFixed(0), { text: "5000", met: rate >= 5000 });
  if (stress.results[0].isolation === "sandbox") await sandboxCost();
  else report("added by the sandbox to a solution", "no sandbox");
}
