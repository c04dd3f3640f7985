import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { faultsOf, problemFrom } from "../../../tests/support/problem-from-text.ts";
import { renderDiagnostic } from "../../views/terminal/diagnostic.ts";
import { NO_PAINT } from "../../views/terminal/paint.ts";
import { boundsOf } from "../model/constraint.ts";
import { harnessPath } from "../model/package.ts";
import { shapeOf } from "../types/shared/inspect.ts";
import { specJsonSchema } from "./json-schema.ts";
import { parseJson } from "./parse-json.ts";
import { readCase } from "./read-case.ts";

const withParam = (param, rest = "") => `function: f\nparams:\n  n: int\n  x: ${param}\nreturns: int\n${rest}`;
const typeOf = (param) => problemFrom(withParam(param)).task.params[1].type;
const exampleOf = (param, value) =>
  problemFrom(withParam(param, `examples:\n  - input: { n: 1, x: ${value} }\n`)).examples[0].input.x;

describe("YAML traps are read rightly", () => {
  test.each([
    ["{ type: int, range: -2**31..2**31-1 }", [-(2 ** 31), 2 ** 31 - 1]],
    ["{ type: int, range: 5 - 2**2..1e5 }", [1, 100000]],
    ["{ type: int, range: 1..100_000 }", [1, 100000]],
    ['{ type: int, range: "0..Math.min(n, 5)" }', [0, 3]],
    ["{ type: int, range: n/2..n*1.5 }", [2, 4]],
    ["{ type: float, range: 0.5..1.5 }", [0.5, 1.5]],
    ["{ type: int, range: 7 }", [7, 7]],
    ["{ type: bigint, range: -10**30..9007199254740993 + n }", [-(10n ** 30n), 9007199254740996n]],
  ])("%s", (param, bounds) => expect(boundsOf(typeOf(param).range, { n: 3 })).toEqual(bounds));

  test.each([
    ["01", "01"],
    ["a-c0", "abc0"],
    ["1e3", "1e3"],
    ['"+-*/"', "+-*/"],
    ["-a", "-a"],
  ])("alphabet: %s", (written, letters) =>
    expect(typeOf(`{ type: string, alphabet: ${written} }`).alphabet.join("")).toBe(letters),
  );

  test.each([
    ["bigint", "9007199254740993", 9007199254740993n],
    ["bigint", '"-12"', -12n],
    ["string", "007", "007"],
    ["string", "1.10", "1.10"],
    ["string", "True", "True"],
    ["string", "no", "no"],
    ["char", "1", "1"],
    ["int", "-0", 0],
    ["int", "1e3", 1000],
    ["float", ".inf", Number.POSITIVE_INFINITY],
    ["binary-tree", "[1, null, 2, null, null]", [1, null, 2]],
    ["any", "{ constructor: [1, a] }", { constructor: [1, "a"] }],
  ])("a %s written %s", (type, written, value) => expect(exampleOf(type, written)).toEqual(value));

  test("an absent `constructor` key is absent", () => {
    const { task } = problemFrom("class: Box\nmethods:\n  toString: { returns: int }\n  clear:\n");
    expect(task.create.params).toEqual([]);
    expect(task.methods.map(({ name }) => name)).toEqual(["toString", "clear"]);
  });

  test("big integers in JSON stay exact, wherever they stand", () => {
    const { task } = problemFrom("function: f\nparams: { s: string, x: bigint }\nreturns: int");
    for (let padding = 0; padding < 20; padding++) {
      const s = "x".repeat(padding);
      expect(readCase(task, parseJson("a.json", `{"input":{"s":"${s}","x":9007199254740993}}`), [], "a").input).toEqual(
        { s, x: 9007199254740993n },
      );
    }
  });

  test("anchors and merges work", () => {
    const { task } = problemFrom(
      "function: f\nparams:\n  a: &small { type: int, range: 1..9 }\n  b: { <<: *small, type: long }\nreturns: int",
    );
    expect([task.params[1].type.name, task.params[1].type.range.source]).toEqual(["long", "1..9"]);
  });
});

describe("a spec that would be misread is refused with the fix", () => {
  test.each([
    ["{ type: int, range: 1..10^9 }", /exclusive or/, /10\*\*9/],
    ['{ type: int, where: "it < 2^n" }', /exclusive or/, /1e9/],
    ["{ type: int, range: 1..100,000 }", /`000` is read as a key/, /without commas/],
    ["\n    type: int\n    range: 1..100,000", /zero|comma/, /without commas/],
    ["\n    type: int\n    range: 1..1,500", /comma/, /without commas/],
    ["{ type: int, range: 0..Math.min(n, 5) }", /`5\)` is read as a key/, /quote/],
    ["\n    type: int\n    where: !it.x", /tag/, /quotes/],
    ["\n    type: int\n    where: ! it", /tag/, /quotes/],
    ["{ type: int, where: it = 3 }", /assigns/, /===/],
    ["{ type: int, where: 1 <= it <= n }", /chain/, /&&/],
    ["{ type: int, range: 1-10 }", /not a range/, /two dots/],
    ["{ type: int, range: [1, 10] }", /must be text/, /LOW\.\.HIGH/],
    ["{ type: int, range: 9..1 }", /empty/, /lower bound first/],
    ['{ type: int, range: "1.." }', /both ends/, /LOW\.\.HIGH/],
    ["{ type: int, range: 0..2**31 }", /does not fit/, /long/],
    ["{ type: long, range: 0..9007199254740993 }", /does not fit/, /bigint/],
    ["{ type: int, rnage: 1..2 }", /unknown key `rnage`/, /did you mean `range`/],
    ["{ type: int, range:1..2 }", /no value/, /space after the colon/],
    ["integer", /cannot be `integer`/, /int/],
    ["{ type: int, length: 3 }", /does not apply/, /string/],
    ["list", /type of its items/, /items: int/],
    ["\n    type: string\n    pattern: [a-z]", /must be text/, /quotes/],
    ["\n    type: string\n    alphabet: #.", /is empty/, /quotes/],
    ["{ type: string, pattern: '(a)\\1' }", /back-reference/, /where/],
    ["{ type: list, items: int, length: 0..1e9 }", /at most 10,000,000/, /lower/],
    ["{ type: int, range: 1..x }", /circle/, /fixed bounds/],
    ["{ type: int, pass: false }", /cannot be inferred/, /length: x/],
  ])("%s", (param, message, help) => {
    const [fault] = faultsOf(() => problemFrom(withParam(param)));
    expect(fault).toMatchObject({
      message: expect.stringMatching(message),
      help: expect.stringMatching(help),
      place: { line: expect.any(Number) },
    });
    expect(fault.place.line).toBeGreaterThanOrEqual(4);
  });

  test.each([
    ["long", "9007199254740993", /does not fit/],
    ["any", "9007199254740993", /rounded/],
    ["{ type: list, items: int }", "[100,000]", /found 000/],
    ["int", "1.5", /expected int/],
    ["float", ".nan", /expected float/],
    ["string", "null", /expected string/],
    ["bool", "yes", /expected bool/],
    ["binary-tree", "[1, null, null, 2]", /no parent/],
  ])("a %s written %s", (type, written, message) =>
    expect(faultsOf(() => exampleOf(type, written))[0].message).toMatch(message),
  );

  test.each([
    ["", /empty/],
    ["- a", /must be a mapping/],
    ["format: 2", /cannot read format 2/],
    ["title: a\ntitle: b", /twice/],
    ["function: f\n\tparams: {}", /not valid YAML/],
    ["params: { n: int }", /belongs to a function problem/],
    ["function: f\nparams: { n: int }", /needs `returns`/],
    ["limits: { time: 2 }", /not a time limit/],
    ["limits: { timeIn: { java: soon } }", /`soon` is not a time limit/],
    [`title: ${"[".repeat(100)}${"]".repeat(100)}`, /nest more than/],
    [`title: ${"[".repeat(50_000)}`, /not valid YAML|nest more than/],
    ["title: &a [*a]", /nest more than/],
    [
      `a0: &a0 [x]\n${Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`).join("\n")}`,
      /aliases expand/,
    ],
  ])("spec %#", (text, message) => expect(faultsOf(() => problemFrom(text))[0].message).toMatch(message));

  test("every unknown key is reported at once", () => {
    expect(
      faultsOf(() => problemFrom("titel: a\nlimits: { tiem: 1s }"))
        .map(({ help }) => help)
        .sort(),
    ).toEqual(["did you mean `time`?", "did you mean `title`?"]);
  });
});

test("an error points at the very character", () => {
  const [fault] = faultsOf(() => problemFrom(withParam("{ type: int, range: 1..m }")));
  expect(renderDiagnostic(fault, NO_PAINT)).toBe(
    [
      "error: unknown name `m` in a range",
      " --> sample.yaml:4:29",
      "  |",
      "4 |   x: { type: int, range: 1..m }",
      `  | ${" ".repeat(28)}^`,
      "  = help: the params are n and x",
      "",
    ].join("\n"),
  );
});

test("the shipped JSON Schema is the zod schema's; `npm run schema` writes it", () => {
  expect(readFileSync(harnessPath("spec", "spec.schema.json"), "utf8")).toBe(specJsonSchema());
  expect(JSON.parse(specJsonSchema()).properties.difficulty.enum).toEqual(["easy", "medium", "hard"]);
});

test.each([
  "{ sample: { points: 0 }, 20: { points: 1 }, 3: { points: 2 } }",
  "\n  sample: { points: 0 }\n  20: { points: 1 }\n  3: { points: 2 }",
])("groups keep the file's order, even when named by numbers", (groups) =>
  expect(problemFrom(`groups: ${groups}`).groups.map(({ name }) => name)).toEqual(["sample", "20", "3"]),
);

test("a record among a constructor's params is named after its place", () => {
  const { task } = problemFrom(
    "class: Map2\nconstructor: { params: { origin: { type: record, fields: { x: int } } } }\nmethods: { get: {} }",
  );
  expect(task.create.params[0].type.className).toBe("ConstructorOrigin");
});

test.each([
  ["char", false],
  ["{ type: char, pattern: '[^a]' }", false],
  ["{ type: char, pattern: '[α-ω]' }", true],
  ["{ type: char, alphabet: α-ω }", true],
])("%s needs more than a byte: %s", (param, wide) => expect(shapeOf(typeOf(param)).wide).toBe(wide));
