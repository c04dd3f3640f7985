import { expect, test } from "vitest";
import { fromExactJson, toExactJson } from "./exact-json.ts";

test("keeps what JSON would lose", () => {
  const value = { list: [-(2n ** 70n), Number.NaN, Number.NEGATIVE_INFINITY, "1n", null], text: "\udcff" };
  expect(fromExactJson(toExactJson(value))).toEqual(value);
});
