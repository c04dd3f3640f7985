import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode, encodePlain, revive } from "./codec.ts";
import { opaque, wholeFloat } from "./value.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.double({ noNaN: true }).map((amount) => (amount === 0 ? 0 : amount)),
    fc.bigInt(),
    fc.string({ unit: "binary" }),
    fc.constantFrom(null, true, wholeFloat(3), opaque("undefined"), "12n", '{"$kata":"3.0"}'),
    fc.array(tie("value")),
    fc.dictionary(fc.constantFrom("a", "b", "length"), tie("value"), { noNullPrototype: true }),
  ),
}));

test("every value decodes to itself", () => {
  fc.assert(
    fc.property(value, (original) => void expect(decode(encode(original))).toEqual(original)),
    { seed: 1, numRuns: 500 },
  );
});

test("what people read has no tags", () => {
  expect(encodePlain([10n ** 20n, wholeFloat(3), Number.POSITIVE_INFINITY, '{"$kata":"3.0"}'])).toBe(
    '["100000000000000000000",3.0,"Infinity","{\\"$kata\\":\\"3.0\\"}"]',
  );
});

test("an answer nested without end is described", () => {
  expect(JSON.stringify(revive(JSON.parse("[".repeat(2000) + "]".repeat(2000))))).toContain("nested too deeply");
});
