import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { describeType } from "../harness/problem/types/shared/inspect.ts";
import { importFrom, refusalOf, sourceWith } from "./support/import-support.ts";
import { lacksLanguage } from "./support/kata.ts";

const test = (input, expected, more = {}) => ({ description: "a test", property: "halfOf", input, expected, ...more });

/** A string such as `"123n"` becomes a bare number, spelled just so. */
function exercise(cases, beside = {}) {
  const text = JSON.stringify({ exercise: "code-lock", cases }).replace(/"([\d.]+)n"/g, "$1");
  return sourceWith({ "canonical-data.json": text, ...beside });
}

const HALVES = [
  test({ n: 2 }, 7, { uuid: "old" }),
  { description: "outer", cases: [{ description: "inner", cases: [test({ n: 2 }, 1, { reimplements: "old" })] }] },
  ...[4, 6, 8].map((n) => test({ n }, n / 2)),
  ...[3, 5].map((n) => test({ n }, { error: "odd" })),
];

describe("Exercism data", async () => {
  it("becomes a function problem without its superseded tests", async () => {
    const path = join(exercise(HALVES, { "instructions.md": "Halve it.\n" }), "canonical-data.json");
    const { problem, openJudge } = await importFrom(path);
    expect(problem).toMatchObject({ id: "task", license: "MIT", statement: "Halve it.\n", task: { name: "halfOf" } });
    const right = await (await openJudge())(
      "a.js",
      "export const half_of = (n) => { if (n % 2) throw 0; return n / 2; };",
    );
    expect(right.cases.map(({ verdict }) => verdict)).toEqual(Array(6).fill("accepted"));
  });

  it("takes only an exception for an expected error", async () => {
    const judge = await (await importFrom(exercise(HALVES))).openJudge();
    const verdictOn = async (odd) =>
      (await judge("a.js", `function halfOf(n) { return n % 2 ? ${odd} : n / 2; }`)).verdict;
    expect(await verdictOn('({ error: "odd" })')).toBe("wrong-answer");
    expect(await verdictOn('({ $kata: "an exception" })')).toBe("wrong-answer");
    expect(await verdictOn("process.exit(1)")).toBe("runtime-error");
    expect(await verdictOn("1 + halfOf(n)")).toBe("runtime-error");
  });

  it("takes no broken file for one that throws", async () => {
    const judge = await (await importFrom(exercise(HALVES.slice(-1)))).openJudge();
    expect((await judge("none.js", "const x = 1;")).verdict).toBe("compile-error");
    expect((await judge("load.js", "function halfOf() {}\nthrow new Error();")).verdict).toBe("runtime-error");
  });

  it.skipIf(await lacksLanguage("python"))("takes an exception from Python", async () => {
    const judge = await (await importFrom(exercise(HALVES))).openJudge();
    const source = "def half_of(n):\n    if n % 2:\n        raise ValueError()\n    return n // 2\n";
    expect((await judge("a.py", source)).verdict).toBe("accepted");
  });

  it.each([
    [[1, 2 ** 31], "long"],
    [[1, "18446744073709551615n"], "bigint"],
    [[1, "18446744073709551615"], "bigint"],
    [["1", "18446744073709551615"], "string"],
    [[1, 0.5], "float"],
    [["16.0n", 2], "float"],
    [[[], [["a"]]], "list of list of string"],
    [[1, "a"], "any"],
    [[{ a: 1 }], "any"],
  ])("infers the type of %j", async (values, type) => {
    const { problem } = await importFrom(exercise(values.map((value, n) => test({ n }, value))));
    expect(describeType(problem.task.returns).replace(/lists/g, "list")).toBe(type);
  });

  it("keeps big integers exact, in examples and in stored cases", async () => {
    const powers = [0, 1, 62, 63, 64].map((n) => test({ n }, `${2n ** BigInt(n) + 1n}n`));
    const judge = await (await importFrom(exercise(powers))).openJudge();
    expect((await judge("exact.js", "const f = (n) => 2n ** BigInt(n) + 1n;")).verdict).toBe("accepted");
    const { cases } = await judge("rounded.js", "const f = (n) => 2 ** n + 1;", { all: true });
    expect(cases.map(({ verdict }) => verdict === "accepted")).toEqual([true, true, false, false, false]);
  });

  it("allows for the rounding of its fractions, and no more", async () => {
    const judge = await (await importFrom(exercise([test({ n: 1 }, [0.33]), test({ n: 2000 }, [666.67])]))).openJudge();
    expect((await judge("right.js", "const f = (n) => [n / 3];")).verdict).toBe("accepted");
    expect((await judge("wrong.js", "const f = (n) => [n / 3.0001];")).verdict).toBe("wrong-answer");
  });

  it("gives whole numbers a tolerance if they are written as fractions", async () => {
    const judge = await (await importFrom(exercise([test({ n: "0.1n" }, "3.0n")]))).openJudge();
    expect((await judge("right.js", "const f = (n) => (n + 0.2) * 10;")).verdict).toBe("accepted");
    expect((await judge("wrong.js", "const f = (n) => n + 3;")).verdict).toBe("wrong-answer");
  });

  it.each([
    [{ n: 1 }, "half >= 0 && half <= n"],
    [{ n: 1 }, { greaterThan: 0, lessThan: "n" }],
    [{ n: 1 }, { match: "^[0-9]+$" }],
    [{ n: "lock.code" }, 1],
    [{ n: 1 }, "lock.code.slice(0, n)"],
    [{ n: "pi" }, "pi/2"],
    [{ n: 1 }, "half == previous(half)"],
    [{ n: "(x) => x + 1" }, 2],
  ])("leaves out the test %j → %j, which is pseudocode", async (input, expected) => {
    const { notes, problem } = await importFrom(exercise([test({ n: 2 }, 1), test(input, expected)]));
    expect(notes).toMatch(/left out: 1 test written/);
    expect([problem.examples.length, describeType(problem.task.returns)]).toEqual([1, "int"]);
  });

  it.each([
    [{ text: "!(size < 3)" }, "size >= 3"],
    [{ text: "a" }, { match: true }],
    [{ text: "notes.txt" }, "txt"],
    [{ text: "e" }, 5],
  ])("keeps the test %j → %j, which only looks like it", async (input, expected) => {
    expect((await importFrom(exercise([test(input, expected)]))).problem.examples).toHaveLength(1);
  });

  it("warns where the tests are weak or pass null", async () => {
    const { notes } = await importFrom(exercise([test({ n: null }, { error: "none" })]));
    expect(notes).toMatch(/has no n, null is passed.*\n.*always throws will pass/);
  });

  it("gives each property a problem, and names those that it cannot", async () => {
    const { ids, notes, problem } = await importFrom(
      exercise([
        test({ default: 1 }, 1),
        test({ default: 2, "up-to": 3 }, 1),
        test({}, 1, { property: "total" }),
        test({}, "1 to 6", { property: "roll", scenarios: ["random"] }),
      ]),
    );
    expect(ids).toEqual(["task-half-of", "task-total"]);
    expect(notes).toMatch(/`roll` cannot be judged.*random/);
    expect(problem.examples[0].input).toEqual({ default_: 1, up_to: null });
  });

  it.each([
    ["stateful", [test({ operations: [{ type: "set" }] }, {})]],
    ["without a value to compare", [test({ operations: [{ operation: "push" }] }, {})]],
    ["different expected values", [test({}, 1), test({}, 2)]],
    ["pass functions", [test({ by: "(x) => x + 1" }, 1)]],
    ["`halfOf` cannot be judged, since an integer beyond 2^53", [test({ n: 1 }, { big: "18446744073709551615n" })]],
    ["`property` is missing", [{ description: "a test", input: {}, expected: 1 }]],
    ["no tests", []],
  ])("is refused by name: %s", async (words, cases) => {
    expect(await refusalOf(exercise(cases))).toContain(words);
  });
});
