import { expect, test } from "vitest";
import { faultsOf } from "../../../tests/support/problem-from-text.ts";
import { parseYaml } from "./data-file.ts";
import { parseLargeYaml } from "./large-yaml.ts";

test.each([
  "[1, -2, 007, 3.0, 1e3, 0x1F, 0o7, .5, +4, -0, .inf, 9007199254740993, 1_000, 0b1]",
  "[true, True, yes, no, null, ~, '1', \"a\\n\", 2020-01-01, !!str 5]",
  "- input:\n    s: |\n      two\n      lines\n  output:\n- { 01: a, true: b, constructor: c, __proto__: d }",
  "- &base { a: [1, 2] }\n- <<: *base\n  b: *base",
  "input:\n  nums: [1,\n    2,\n    3]\n",
])("gives the same data as the parser for small files: %s", (text) => {
  expect(parseLargeYaml("a", text).data).toStrictEqual(parseYaml("a", text).data);
});

test("names the line of a syntax error, and refuses aliases that expand without end", () => {
  expect(faultsOf(() => parseLargeYaml("a", "a: 1\nb: 2\na: 3"))).toMatchObject([{ place: { line: 3 } }]);
  const doubling = Array.from({ length: 30 }, (_, level) => `- &a${level + 1} [*a${level}, *a${level}]`);
  const [fault] = faultsOf(() => parseLargeYaml("a", ["- &a0 [1]", ...doubling].join("\n")));
  expect(fault.message).toMatch(/aliases expand/);
});
