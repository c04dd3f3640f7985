import { describe, expect, it } from "vitest";
import { judgeFor, lacksLanguage } from "./support/kata.ts";

const spec = (returns, output, more = "loose: true") => ({
  "problems/p.yaml": `{ function: f, params: { n: int }, returns: ${returns}, ${more}, examples: [{ input: { n: 1 }, output: ${output} }] }`,
});
const INTS = "{ type: list, items: int }";

it.each([
  ["bool", "true", "1", "accepted"],
  ["bool", "false", "null", "accepted"],
  ["bool", "false", "1", "wrong-answer"],
  ["bool", "false", "undefined", "wrong-answer"],
  ["bool", "true", "undefined", "wrong-answer"],
  [INTS, "[9, -5]", '["9", "-5"]', "accepted"],
  [INTS, "[9, 5]", '["9", "5x"]', "wrong-answer"],
  [INTS, "[]", '""', "accepted"],
  [INTS, "[0]", "null", "wrong-answer"],
  ["int", "1", "true", "wrong-answer"],
])("a loose %s that should be %s and is %s: %s", async (returns, output, returned, verdict) => {
  const judge = await judgeFor("p", spec(returns, output));
  expect((await judge("a.js", `function f(n) { return ${returned}; }`, { shrinkMs: 0 })).verdict).toBe(verdict);
});

it("takes no 1 for true unless the spec says so", async () => {
  const judge = await judgeFor("p", spec("bool", "true", "title: P"));
  expect((await judge("a.js", "function f(n) { return 1; }")).verdict).toBe("wrong-answer");
});

describe.skipIf(await lacksLanguage("python"))("Python as it is published", () => {
  it.each([
    ["same-tree", "def isSameTree(self, p, q): return str(p) == str(q)"],
    ["subtree-of-another-tree", "def isSubtree(self, root, subRoot): return str(subRoot) in str(root)"],
    ["powx-n", "myPow = pow"],
  ])("%s: %s", async (id, method) => {
    const { verdict, failure } = await (await judgeFor(id))("a.py", `class Solution:\n    ${method}\n`);
    expect([verdict, failure?.message]).toEqual(["accepted", undefined]);
  });
});
