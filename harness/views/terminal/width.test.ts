import { expect, test } from "vitest";
import { paintWith } from "./paint.ts";
import { alignColumns } from "./width.ts";

test("columns line up whatever the colours, wide characters and combining marks", () => {
  const red = paintWith(true).red("ab");
  expect(
    alignColumns([
      ["山田", "1"],
      ["e\u0301", "2"],
      [red, "3"],
    ]),
  ).toEqual(["山田  1", "e\u0301     2", `${red}    3`]);
});
