import { join } from "node:path";
import { expect, test } from "vitest";
import { seededRandom } from "../../harness/engine/cases/random.ts";
import { validate } from "../../harness/engine/cases/validate.ts";
import { prepare } from "../../harness/engine/judge/prepare.ts";
import { openRunner } from "../../harness/engine/judge/runner.ts";
import { limitsFor } from "../../harness/engine/judge/settings.ts";
import { readSolution } from "../../harness/engine/judge/solution.ts";
import { collisionFinder } from "../../harness/engine/search/collisions.ts";
import { withLoweredCap } from "../../harness/engine/search/lowered-cap.ts";
import { patternedInput } from "../../harness/engine/search/patterns/patterned.ts";
import { stress } from "../../harness/engine/search/stress.ts";
import { tapedRandom } from "../../harness/engine/search/tape.ts";
import { zeroHashDigits } from "../../harness/engine/search/zero-hash.ts";
import { probing, withProbes } from "../../harness/runtime/languages/probes.ts";
import { loadProblem } from "../../harness/runtime/workspace/problems.ts";
import { folderWith, judgeFor, lacksLanguage } from "../support/kata.ts";

const lacksPython = await lacksLanguage("python");

const FILES = {
  "problems/rises.yaml":
    "function: rises\nparams: { a: { type: list, length: 1..3000, items: { type: int, range: 0..100000 } } }\nreturns: int\nreference: right.js",
  "solutions/rises/right.js": "const rises = (a) => a.filter((value, at) => value > a[at - 1]).length;",
};
const solutionOf = (problem, name, source) => readSolution(problem, join(folderWith({ [name]: source }), name));

test.for([
  [[[31n, 2n ** 32n]]],
  [[[131n, 1_000_000_007n]]],
  [[[1_000_003n, 2n ** 64n]]],
  [
    [
      [131n, 1_000_000_007n],
      [137n, 998_244_353n],
    ],
  ],
])("hash %# gets a collision within 26 letters", ([pairs]) => {
  const digits = zeroHashDigits(
    pairs.map(([base, modulus]) => ({ base, modulus })),
    25,
  );
  expect(Math.max(...digits.map(Math.abs))).toSatisfy((largest) => largest > 0 && largest <= 25);
  for (const [base, modulus] of pairs)
    expect(digits.reduceRight((sum, digit) => sum * base + BigInt(digit), 0n) % modulus).toBe(0n);
});

test("the two rows of a collision are never the same", () => {
  const [find, random] = [collisionFinder([31, 256, 1_000_000_007]), seededRandom("pairs")];
  const pairs = random.list(200, () => find(random, 25, 300)).filter(Boolean);
  expect(pairs.length).toBeGreaterThan(100);
  expect(pairs.filter(([one, other]) => String(one) === String(other))).toEqual([]);
});

test.for([
  "number-of-islands",
  "network-delay-time",
  "course-schedule",
  "word-break",
  "same-tree",
  "lru-cache",
  "merge-k-lists",
])("many patterns suit %s, and all that are given are valid", async (id) => {
  const problem = await loadProblem({ root: folderWith({}) }, id);
  const random = seededRandom(id);
  const sketch = { problem, random, noise: random, size: 60, limit: 9, constants: [] };
  const inputs = random.list(100, () => patternedInput(sketch)).filter(Boolean);
  expect(new Set(inputs.map((input) => JSON.stringify(input))).size).toBeGreaterThan(30);
  expect(inputs.filter((input) => validate(problem, input))).toEqual([]);
});

test("a tape makes the same decisions at another scale", () => {
  const [tape, source] = [[], seededRandom("tape")];
  const draws = (random, high) => random.list(20, () => random.int(0, high - 1));
  const small = draws(tapedRandom(tape, source), 10);
  expect(draws(tapedRandom(tape, source), 10_000).map((drawn) => Math.floor(drawn / 1000))).toEqual(small);
});

test.for([
  [
    "mine.ts",
    `function rises(a: number[]): number {
      let count = 0, last = Infinity;
      for (const key in a) if (typeof key !== "string") return -1;
      for (;;) break;
      for (const value of a) { if(value>last)count++; last = value; }
      return count == 0 ? 0 : count;
    }`,
  ],
  [
    "mine.py",
    `def rises(a):
    count = 0
    for last, value in zip(a, a[1:]):
        if(value>last)and not 5 < 4 < 3 and value not in [x for x in (-1, -2)]:
            count += 1
    return count`,
  ],
])("a copy of %s with probes gives the same answers, and readings for each case", async ([name, source], { skip }) => {
  skip(name.endsWith(".py") && lacksPython);
  const { problem, settings } = (await judgeFor("rises", FILES)).session;
  const { language } = await solutionOf(problem, name, source);
  const program = await prepare(
    problem.task,
    await solutionOf(problem, name, await withProbes(language, source)),
    settings,
  );
  const runner = await openRunner(program, limitsFor(problem, language, settings), { adjust: probing });
  const [first, second] = await Promise.all([runner.run("[[1,778,3,4]]"), runner.run("[[5,6]]")]).finally(runner.close);
  expect([first.value, second.value]).toEqual([2, 1]);
  expect(first.probes).toEqual(expect.arrayContaining([777, 775]));
  expect(second.probes).not.toContain(777);
});

test("a cap is lowered wherever it is written, with its mask", async () => {
  const { problem } = (await judgeFor("rises", FILES)).session;
  const solution = await solutionOf(
    problem,
    "mine.java",
    "class A { int[] ring = new int[1 << 10]; int at = 5000 & 1023; }",
  );
  expect(await withLoweredCap(solution, 1024)).toBe("class A { int[] ring = new int[(32)]; int at = 5000 & (31); }");
  expect(await withLoweredCap(solution, 256)).toBeUndefined();
});

test("a right solution passes, though its copy with a lowered cap does not", async () => {
  const { session } = await judgeFor("rises", FILES);
  const source = `function rises(a) {
    let count = 0;
    for (let block = 0; block < 1500; block++)
      for (let at = 2 * block; at < 2 * block + 2; at++) if (a[at] > a[at - 1]) count++;
    return count;
  }`;
  const { result, count } = await stress(session, await solutionOf(session.problem, "mine.js", source), {
    durationMs: 2500,
    jobs: 1,
  });
  expect([result.verdict, count > 0]).toEqual(["accepted", true]);
});
