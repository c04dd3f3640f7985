import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitrarySpec } from "../../../tests/support/arbitrary-spec.ts";
import { problemFrom } from "../../../tests/support/problem-from-text.ts";
import { runs } from "../../../tests/support/sample.ts";
import { parseYaml } from "../../problem/spec/data-file.ts";
import { parseJson } from "../../problem/spec/parse-json.ts";
import { readCase } from "../../problem/spec/read-case.ts";
import { decodeInput, encodeInput } from "../../problem/types/payload.ts";
import { caseAsJson, caseAsYaml } from "./case-text.ts";
import { generatedInputs } from "./generated-inputs.ts";

const inputsOf = (text, seed) => [...generatedInputs(problemFrom(text), seed)].map(({ input }) => input);
const seeded = (numRuns) => ({ seed: 20_260_101, numRuns, endOnFailure: true });

test("every generated case is valid, and survives being encoded or saved", () => {
  fc.assert(
    fc.property(arbitrarySpec, ({ text, holds }) => {
      const { task } = problemFrom(text);
      const inputs = inputsOf(text, "laws");
      expect(inputs.length).toBeGreaterThan(10);
      expect(inputs.filter((input) => !holds(input))).toEqual([]);
      for (const input of inputs.filter((_, index) => index % 60 === 9)) {
        expect(decodeInput(task, encodeInput(task, input))).toEqual(input);
        expect(readCase(task, parseYaml("a", caseAsYaml(input, undefined)), [], "a").input).toEqual(input);
        expect(readCase(task, parseJson("a", caseAsJson(input, undefined)), [], "a").input).toEqual(input);
      }
    }),
    seeded(runs(15, 40)),
  );
});

test("the same seed gives the same suite", () => {
  fc.assert(
    fc.property(arbitrarySpec, fc.string(), ({ text }, seed) => {
      expect(inputsOf(text, seed)).toEqual(inputsOf(text, seed));
    }),
    seeded(runs(3, 6)),
  );
});

test("another seed gives another suite", () => {
  const text = "function: f\nparams: { a: { type: list, items: int } }\nreturns: int";
  expect(inputsOf(text, "one").at(-1)).not.toEqual(inputsOf(text, "two").at(-1));
});
