import { MEGABYTE } from "../harness/problem/model/quantity.ts";
import { KATA, report, scratchFolder, type Timed, timeSuccess } from "./measure.ts";

function firstRun(length: number): Promise<Timed> {
  const root = scratchFolder({
    "problems/total.yaml": `function: total\nparams:\n  values: { type: list, length: 0..${length}, items: { type: int, range: -1000..1000 } }\nreturns: long\nreference: sum.js\n`,
    "solutions/total/sum.js": "const total = (values) => values.reduce((sum, value) => sum + value, 0);\n",
  });
  return timeSuccess([...KATA, "run", "total"], root);
}

/** Making a suite and judging on it, at the usual case size and at ten times that. */
export async function run(): Promise<void> {
  await firstRun(10);
  const [usual, large] = [await firstRun(100_000), await firstRun(1_000_000)];
  for (const [name, { seconds, peakBytes }] of Object.entries({ "100,000": usual, "1,000,000": large })) {
    report(`lists of ${name}, ${(peakBytes / MEGABYTE).toFixed(0)} MB`, `${seconds.toFixed(2)} s`);
  }
  const ratio = Math.max(large.seconds / usual.seconds, large.peakBytes / usual.peakBytes);
  report("growth of time or memory, whichever is more", `${ratio.toFixed(1)} ×`);
}
