import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generatedInputs } from "../harness/engine/cases/generated-inputs.ts";
import { validate } from "../harness/engine/cases/validate.ts";
import { readPaste } from "../harness/features/author/paste/paste.ts";
import { UserError } from "../harness/problem/model/diagnostic.ts";
import { readInput } from "../harness/problem/spec/read-case.ts";
import { PASTES } from "./support/pastes.ts";
import { problemFrom } from "./support/problem-from-text.ts";

const FOLDER = new URL("pastes/", import.meta.url);
const textOf = (file) => readFileSync(new URL(file, FOLDER), "utf8");
const read = (text) => readPaste({ id: "solve", text });

test("every paste has its expectations", () => {
  expect(readdirSync(FOLDER).sort()).toEqual(Object.keys(PASTES).sort());
});

test.each(Object.entries(PASTES))("%s", async (file, { is, gives, says = [], allows, takes, unresolved = [] }) => {
  const pasted = await read(textOf(file));
  const problem = problemFrom(pasted.spec);
  expect(pasted.signature).toBe(is);
  expect(problem.examples[0].output).toEqual(gives);
  expect(pasted.unresolved.map(({ text }) => text)).toEqual(
    unresolved.map((pattern) => expect.stringMatching(pattern)),
  );
  for (const { text } of pasted.unresolved) expect(pasted.spec).toContain(`# ${text}\n`);
  for (const text of says) expect(pasted.spec).toContain(text);
  for (const input of [
    ...problem.examples.map(({ input }) => input),
    ...(takes ? [readInput(problem.task, takes)] : []),
  ])
    expect(validate(problem, input)).toBeUndefined();
  let count = 0;
  for (const { input } of allows ? generatedInputs(problem, "test") : []) {
    if (!allows(input)) expect.fail(`the original does not allow ${JSON.stringify(input)}`);
    if (++count === 220) break;
  }
});

const withList = (statement, ...constraints) =>
  [
    statement,
    "Input: nums = [1,2,4]",
    "Output: 3",
    "Constraints:",
    "1 <= nums.length <= 9",
    "1 <= nums[i] <= 9",
    ...constraints,
  ].join("\n");

describe("promises", () => {
  test.each([
    "It is guaranteed that the sum is below 100.",
    "The input is generated such that a path exists.",
    "You may assume that some value fills half of nums.",
    "There is only one repeated value in nums.",
    "You are given a permutation nums.",
    "nums is a mountain.",
    "Given nums, where every value is greater than its index, return the last.",
    "Given nums, the level order traversal of a heap, return its top.",
    "If there are several, return any of them.",
  ])("%s is unresolved", async (sentence) => {
    expect((await read(withList(sentence))).unresolved.map(({ text }) => text)).toEqual([sentence]);
  });

  test.each([
    "Given nums, return whether it is sorted.",
    "Return the number of distinct values.",
    "A run is valid if its values are unique.",
    "You may assume that you have an unlimited supply of each.",
    "The answer should be sorted.",
  ])("%s promises nothing", async (sentence) => {
    const { spec, unresolved } = await read(withList(sentence));
    expect(unresolved).toEqual([]);
    expect(validate(problemFrom(spec), { nums: [2, 1, 1] })).toBeUndefined();
  });

  test.each([
    "nums[i] <= nums[j]",
    "nums[i] <= i + 4",
    "nums[i] is prime.",
    "nums is sorted or reversed.",
    "1 <= k <= 5",
  ])("%s is not taken as understood", async (constraint) => {
    expect((await read(withList("Count them.", constraint))).unresolved.map(({ text }) => text)).toEqual([constraint]);
  });

  test("a constraint that chance cannot meet is unresolved, so that the spec still runs", async () => {
    const text = "Input: a = 1, b = 999983\nOutput: 1\nConstraints:\n1 <= a, b <= 10^9\na * 7919 + b == 1007902";
    const { unresolved } = await read(text);
    expect(unresolved).toMatchObject([
      { text: "a * 7919 + b == 1007902", reason: expect.stringMatching(/almost never/) },
    ]);
  });
});

test("with no stub the reference gives the signature, and the examples give the types that it names itself", async () => {
  const text = "Widen each span by one.\nInput: spans = [[1,3]]\nOutput: [[1,4]]";
  const source =
    "type Interval = [number, number];\nfunction widen(spans: Interval[]) { for (const span of spans) span[1]++; }";
  const { task, reference } = problemFrom(
    (await readPaste({ id: "x", text, reference: { name: "a.ts", text: source } })).spec,
  );
  expect(reference).toBe("a.ts");
  expect(task).toMatchObject({ name: "widen", result: "spans", params: [{ type: { items: { name: "list" } } }] });
});

test("line ends, colour codes and invisible characters change nothing", async () => {
  const text = textOf("bold.md");
  const saved = `\ufeff\u001b[32m${text.replaceAll("\n", "\u200b\r\n").replaceAll(" <= ", "\u00a0≤\u202f")}\u001b[0m`;
  expect(await read(saved)).toEqual(await read(text));
});

test("text from the paste stays text in the spec", async () => {
  const odd = ['"\nreference: x', "# no", "a: b", "\u2028", "007", "null", "\\", "\u001b[2J"];
  const text = `where: false\n\n  checker: x.\nInput: words = ${JSON.stringify(odd).replace("\u2028", "\\u2028")}\nOutput: "true"\nConstraints:\nprocess.exit(1) < words.length`;
  const problem = problemFrom((await read(text)).spec);
  expect(problem.examples).toMatchObject([{ input: { words: odd }, output: "true" }]);
  expect(problem).toMatchObject({ where: [], reference: undefined, checker: [] });
});

test.each([
  ["Add two numbers.\nConstraints:\n1 <= a <= 9", /no example/],
  ["Input: nums = [1,2\nOutput: 3", /input of example 1/],
  ["Input: n = 1\nOutput: the first one", /output of example 1/],
  ['Input: n = "x"\nOutput: 1\nint f(int n) {\n}', /example 1 does not fit/],
  ["Input: n = 1, m = 2\nOutput: 1\ndef f(n: int) -> int:", /2 inputs, but the function takes n/],
  ["Input: n = [1]\nOutput: 1\ndef f(n: Reader) -> int:", /the type `Reader`/],
  ["x".repeat(600_000), /at most/],
  [`${"<div>".repeat(30_000)}</div>`, /tags/],
])("refusal %#", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("a paste with any piece cut out is refused clearly, or gives a spec whose examples are valid", async () => {
  const cut = fc.tuple(fc.constantFrom(...Object.keys(PASTES)), fc.nat(), fc.integer({ min: 1, max: 12 }));
  const holds = fc.asyncProperty(cut, async ([file, place, length]) => {
    const text = textOf(file);
    const at = place % text.length;
    const pasted = await read(text.slice(0, at) + text.slice(at + length)).catch((error) => {
      expect(error).toBeInstanceOf(UserError);
    });
    const problem = pasted && problemFrom(pasted.spec);
    for (const { input } of problem?.examples ?? []) expect(validate(problem, input)).toBeUndefined();
  });
  await fc.assert(holds, { seed: 1, numRuns: 20 });
});
