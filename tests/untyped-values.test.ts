import { expect, test } from "vitest";
import { judgeFor, lacksLanguage } from "./support/kata.ts";

const SPEC = "function: f\nparams: { value: any }\nreturns: any\n";

test("a family for a param of type `any` is called at all sizes", async () => {
  const judge = await judgeFor("f", {
    "problems/f.yaml": `${SPEC}reference: reference.js`,
    "problems/f.ts":
      "export const families = { rows: (random, size) => ({ value: random.list(size, (at) => [at]) }) };",
    "solutions/f/reference.js": "const f = (value) => value.length;",
  });
  expect((await judge("a.js", "const f = (value) => value.length;")).verdict).toBe("accepted");
  expect((await judge("b.js", "const f = (value) => Math.min(value.length, 50);")).verdict).toBe("wrong-answer");
});

test.skipIf(await lacksLanguage("python"))("`3.0` inside an `any` reaches Python as a float", async () => {
  const judge = await judgeFor("f", {
    "problems/f.yaml": `${SPEC}examples: [{ input: { value: [3.0, 3, 1e2] }, output: [float, int, float] }]`,
    "cases/f/more.json": '{ "input": { "value": [2, 2.0] }, "output": ["int", "float"] }',
  });
  const result = await judge("a.py", "def f(value): return [type(item).__name__ for item in value]");
  expect(result).toMatchObject({ verdict: "accepted", cases: { length: 2 } });
});
