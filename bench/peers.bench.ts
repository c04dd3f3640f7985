import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { transformSync } from "esbuild";
import { caseAsJson } from "../harness/engine/cases/case-text.ts";
import { inputAtScale } from "../harness/engine/cases/family.ts";
import { seededRandom } from "../harness/engine/cases/random.ts";
import { mapConcurrently } from "../harness/engine/judge/pool.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import type { Input } from "../harness/problem/model/value.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { queensAttack } from "../solutions/queens-attack/ray-walk.ts";
import { KATA, median, report, scratchFolder, timeSuccess } from "./measure.ts";

const SMALL_CASES = 2000;
const FULL_CASES = 10;
const ROUNDS = 5;

const TEST_FILE = `import { readdirSync, readFileSync } from "node:fs";
import { queensAttack } from "./solution.ts";

const cases = readdirSync("stored").flatMap((name) => JSON.parse(readFileSync("stored/" + name, "utf8")));
test.each(cases)("case %#", ({ input: { n, k, r_q, c_q, obstacles }, output }) => {
  expect(queensAttack(n, k, r_q, c_q, obstacles)).toBe(output);
});
`;

const MAIN = `const { n, k, r_q, c_q, obstacles } = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(module.exports.queensAttack(n, k, r_q, c_q, obstacles));`;

async function makeCases(): Promise<{ input: Input; output: number }[]> {
  const problem = await loadProblem({ root: PACKAGE_ROOT }, "queens-attack");
  const random = seededRandom("peers");
  return random.list(SMALL_CASES + FULL_CASES, (index) => {
    const scale = index < SMALL_CASES ? random.int(3, 20) : 100_000;
    const input = inputAtScale(problem, undefined, random, scale) as Input;
    return { input, output: Reflect.apply(queensAttack, undefined, Object.values(input)) };
  });
}

/** The same stored cases and solution under kata, under vitest, and with a process for each case. */
export async function run(): Promise<void> {
  const cases = await makeCases();
  const texts = cases.map(({ input, output }) => caseAsJson(input, output));
  const source = readFileSync(join(PACKAGE_ROOT, "solutions/queens-attack/eight-lists.ts"), "utf8");
  const folder = scratchFolder({
    "stored/all-small.json": `[${texts.slice(0, SMALL_CASES).join(",")}]`,
    ...Object.fromEntries(texts.slice(SMALL_CASES).map((text, index) => [`stored/full-${index}.json`, text])),
    "solution.ts": source,
    "solution.test.ts": TEST_FILE,
    "program.cjs": transformSync(source, { loader: "ts", format: "cjs" }).code + MAIN,
  });
  const kata = [...KATA, "run", "queens-attack", "solution.ts", "--cases", "stored"];
  const vitest = [
    process.execPath,
    join(PACKAGE_ROOT, "node_modules/vitest/vitest.mjs"),
    "run",
    "--globals",
    "--reporter=dot",
  ];
  const times: Record<"again" | "unseen" | "vitest", number[]> = { again: [], unseen: [], vitest: [] };
  // The first round warms every cache, vitest's too, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    const copy = scratchFolder();
    cpSync(join(folder, "stored"), copy, { recursive: true });
    const unseen = await timeSuccess(kata.with(-1, copy), folder);
    const taken = { unseen, again: await timeSuccess(kata, folder), vitest: await timeSuccess(vitest, folder) };
    for (const name of ["again", "unseen", "vitest"] as const) if (round > 0) times[name].push(taken[name].seconds);
  }

  const startedAt = performance.now();
  await mapConcurrently(cases, availableParallelism(), async ({ input, output }) => {
    const running = promisify(execFile)(process.execPath, [join(folder, "program.cjs")]);
    running.child.stdin?.end(JSON.stringify(input));
    if (Number((await running).stdout) !== output) throw new Error("the baseline gave a wrong answer");
  });
  const baseline = (performance.now() - startedAt) / 1000;

  report("vitest test.each", `${median(times.vitest).toFixed(2)} s`);
  report("a process per case, on all cores", `${baseline.toFixed(1)} s`);
  for (const [name, title] of [
    ["again", "kata, case files seen before"],
    ["unseen", "kata, case files new to its cache"],
  ] as const) {
    const seconds = median(times[name]);
    const share = seconds / median(times.vitest);
    report(title, `${seconds.toFixed(2)} s`);
    report("  as a share of vitest's time", share.toFixed(2));
    report("  times faster than a process per case", (baseline / seconds).toFixed(0));
  }
}
