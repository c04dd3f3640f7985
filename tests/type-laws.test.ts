import { describe, expect, test } from "vitest";
import { caseAsJson, caseAsYaml } from "../harness/engine/cases/case-text.ts";
import { generatedInputs } from "../harness/engine/cases/generated-inputs.ts";
import { seededRandom } from "../harness/engine/cases/random.ts";
import { validate } from "../harness/engine/cases/validate.ts";
import { aimedStrategies } from "../harness/engine/search/aimed-strategies.ts";
import { openCorpus } from "../harness/engine/search/corpus.ts";
import { openPortfolio } from "../harness/engine/search/portfolio.ts";
import { generalStrategies } from "../harness/engine/search/strategies.ts";
import { isSmaller, rankOf } from "../harness/engine/shrink/order.ts";
import { shrink } from "../harness/engine/shrink/shrink.ts";
import { parseYaml } from "../harness/problem/spec/data-file.ts";
import { parseJson } from "../harness/problem/spec/parse-json.ts";
import { readCase } from "../harness/problem/spec/read-case.ts";
import { decodeInput, encodeInput } from "../harness/problem/types/payload.ts";
import { TYPES } from "../harness/problem/types/registry.ts";
import { conforms } from "../harness/problem/types/shared/inspect.ts";
import { problemFrom } from "./support/problem-from-text.ts";
import { runs } from "./support/sample.ts";

/** A value for each key that a type may take. A new type is covered as soon as it is in the registry. */
const SAMPLE_KEYS = {
  items: { type: "int", range: "-9..99" },
  length: "0..12",
  keys: "string",
  values: "bool",
  of: "owner",
};
const SAMPLE_FIELDS = {
  tuple: ["int", "string"],
  record: { low: { type: "int", range: "0..9" }, high: { type: "int", range: "low..99" } },
};
const OWNER = { type: "binary-tree", length: "1..9" };

const FAMILIES = { mixed: (random, size) => ({ value: random.pick([size, `s${size}`, [size, { a: null }]]) }) };

const declarations = Object.values(TYPES).flatMap(({ name, keys, isUnstructured }) => {
  const plain = {
    type: name,
    ...Object.fromEntries(Object.entries(SAMPLE_KEYS).filter(([key]) => keys.includes(key))),
    fields: SAMPLE_FIELDS[name],
  };
  if (isUnstructured) return [[name, plain, { families: FAMILIES }]];
  return [
    [name, plain, {}],
    [`a list of ${name}`, { type: "list", length: "0..4", items: plain }, {}],
  ];
});

describe.each(declarations)("%s", (_name, value, hooks) => {
  const params = JSON.stringify(value).includes("owner") ? { owner: OWNER, value } : { value };
  const problem = problemFrom(JSON.stringify({ function: "f", params, returns: "int" }), hooks);
  const { task } = problem;
  const inputs = [...generatedInputs(problem, "laws")].map(({ input }) => input);
  const some = inputs.filter((_, index) => index % Math.ceil(inputs.length / runs(12, 30)) === 0);

  test("what is generated is valid and varied", () => {
    expect(new Set(inputs.map((input) => encodeInput(task, input))).size).toBeGreaterThan(1);
    expect(
      inputs.filter((input) => validate(problem, input) || !conforms(task.params.at(-1).type, input.value)),
    ).toEqual([]);
  });

  test("what is encoded or saved reads back as itself", () => {
    for (const input of some) {
      expect(decodeInput(task, encodeInput(task, input))).toEqual(input);
      expect(readCase(task, parseYaml("a", caseAsYaml(input, undefined)), [], "a").input).toEqual(input);
      expect(readCase(task, parseJson("a", caseAsJson(input, undefined)), [], "a").input).toEqual(input);
    }
  });

  test("what the search makes of it is valid", () => {
    const known = inputs.map((input) => ({ payload: encodeInput(task, input), expected: "1" }));
    const strategies = [
      ...generalStrategies(problem),
      ...aimedStrategies(problem, { numbers: [7, 31, -0.5], strings: ["a"] }),
    ];
    const portfolio = openPortfolio(problem, "laws", strategies, openCorpus(task, known), []);
    const found = Array.from({ length: runs(100, 400) }, () => portfolio.next(200)?.payload ?? [])
      .flat()
      .map((payload) => decodeInput(task, payload));
    expect(found.length).toBeGreaterThan(1);
    expect(
      found.filter((input) => validate(problem, input) || !conforms(task.params.at(-1).type, input.value)),
    ).toEqual([]);
  });

  test("what is shrunk is valid and smaller", async () => {
    let shrinks = 0;
    for (const start of some.slice(-6)) {
      let [best, tries] = [start, 0];
      const fails = async (input, payload) => {
        tries++;
        expect(validate(problem, input), payload).toBeUndefined();
        expect(isSmaller(rankOf(problem, input), rankOf(problem, best))).toBe(true);
        if (tries > 1 && seededRandom("laws", payload).bool(0.7)) return false;
        best = input;
        shrinks++;
        return true;
      };
      expect((await shrink(problem, start, fails, () => tries > runs(20, 60))).input).toBe(best);
    }
    expect(shrinks).toBeGreaterThan(0);
  });
});
