import { join } from "node:path";
import { openSession } from "../harness/engine/judge/session.ts";
import { readSolution } from "../harness/engine/judge/solution.ts";
import type { GrowthLabel } from "../harness/engine/stats/growth.ts";
import { compareSolutions } from "../harness/engine/timing/compare-solutions.ts";
import type { Comparison, Entry } from "../harness/engine/timing/comparison.ts";
import { chooseIsolation } from "../harness/runtime/process/isolation.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { median, report, scratchFolder } from "./measure.ts";

const USUAL_TRIALS = 40;

const spec = (name: string, length: number, reference: string): string => `function: ${name}
params:
  values: { type: list, length: 2..${length}, items: { type: int, range: -1000000..1000000 } }
returns: int
reference: ${reference}
`;

/** The same work, done a number of times, so that 3 passes take 1.5 times as long as 2. */
const inPasses = (passes: number): string => `function distinctIn(values) {
  const seen = new Set();
  for (const value of values) seen.add(value % 1000);
  return seen.size;
}
function residues(values) {
  let total = 0;
  for (let pass = 0; pass < ${passes}; pass++) total += distinctIn(values);
  return total / ${passes};
}
`;

/** Four ways to the largest difference between two items. The limit is loose enough for the cubic one to be timed. */
const CLASSES: Record<string, { label: GrowthLabel; body: string }> = {
  linear: {
    label: "n or n log n",
    body: "let low = values[0], high = low; for (const v of values) { low = Math.min(low, v); high = Math.max(high, v); } return high - low;",
  },
  sorting: { label: "n or n log n", body: "values.sort((a, b) => a - b); return values.at(-1) - values[0];" },
  quadratic: {
    label: "n²",
    body: "let best = 0; for (const a of values) for (const b of values) if (a - b > best) best = a - b; return best;",
  },
  cubic: {
    label: "n³",
    body: "let best = 0; for (const a of values) for (const b of values) for (const c of values) best = Math.max(best, a - b, a - c); return best;",
  },
};

const FILES = {
  "problems/residues.yaml": spec("residues", 10_000, "two.js"),
  "solutions/residues/two.js": inPasses(2),
  "solutions/residues/twin.js": inPasses(2),
  "solutions/residues/three.js": inPasses(3),
  "problems/spread.yaml": `${spec("spread", 100_000, "linear.js")}limits: { time: 300ms }\n`,
  ...Object.fromEntries(
    Object.entries(CLASSES).map(([name, { body }]) => [
      `solutions/spread/${name}.js`,
      `function spread(values) { ${body} }\n`,
    ]),
  ),
};

/** Comparisons as `kata compare` makes them, each with a seed of its own, and with the files in alternating order. */
async function trials(root: string, id: string, names: string[], count: number): Promise<Comparison[]> {
  const problem = await loadProblem({ root }, id);
  const isolation = await chooseIsolation("auto", [root]);
  const solutions = await Promise.all(
    names.map((name) => readSolution(problem, join(root, "solutions", id, `${name}.js`))),
  );
  const comparisons: Comparison[] = [];
  for (let trial = 0; trial < count; trial++) {
    const session = await openSession({ root }, problem, { seed: `${names.join()}-${trial}`, isolation });
    comparisons.push(await compareSolutions(session, trial % 2 === 0 ? solutions : solutions.toReversed()));
    await session.close();
  }
  return comparisons;
}

function entriesNamed(comparisons: Comparison[], name: string): Entry[] {
  return comparisons.flatMap(({ entries }) => entries.filter((entry) => entry.name === `${name}.js`));
}

/** `npm run bench -- calibration [TRIALS [twins|difference|growth]]`. Growth gets a quarter of the trials. */
export async function run([asked = String(USUAL_TRIALS), only]: string[]): Promise<void> {
  const count = Number(asked);
  if (!Number.isInteger(count) || count < 1) throw new Error("give the number of trials, such as 40");
  if (only && !["twins", "difference", "growth"].includes(only))
    throw new Error("the parts are twins, difference and growth");
  const root = scratchFolder(FILES);
  const all: Comparison[] = [];
  const part = async (name: string, id: string, names: string[], times: number): Promise<Comparison[]> => {
    const made = only && only !== name ? [] : await trials(root, id, names, times);
    all.push(...made);
    return made;
  };
  const tally = (name: string, hits: number, of: number): void => {
    if (of > 0) report(name, `${hits} of ${of}`);
  };

  const twins = await part("twins", "residues", ["two", "twin"], count);
  const notTied = twins.filter(({ entries }) => entries.some(({ timing }) => timing?.standing !== "tied"));
  tally("identical twins given a winner", notTied.length, twins.length);

  const slower = entriesNamed(await part("difference", "residues", ["two", "three"], count), "three");
  const found = slower.filter(({ timing }) => timing?.standing === "slower");
  tally("1.5 times the work found slower", found.length, slower.length);
  if (slower.length > 0)
    report("  its median ratio", median(slower.map(({ timing }) => timing?.ratio ?? 0)).toFixed(2));

  const growths = await part("growth", "spread", Object.keys(CLASSES), Math.ceil(count / 4));
  for (const [name, { label }] of Object.entries(CLASSES)) {
    const fits = entriesNamed(growths, name).map(({ curve }) => curve?.growth);
    const exponents = fits.map((fit) => fit?.exponent ?? Number.NaN);
    const range = `${Math.min(...exponents).toFixed(2)} to ${Math.max(...exponents).toFixed(2)}`;
    const right = fits.filter((fit) => fit?.label === label).length;
    tally(`${name} labelled ${label} (${range})`, right, fits.length);
  }
  report("trials that warned of noise", `${all.filter(({ warnings }) => warnings.length > 0).length} of ${all.length}`);
}
