import { describe, expect, it } from "vitest";
import { compareText } from "../../../engine/checkers/text.ts";
import { matchRuleFor } from "./validator-flags.ts";

describe("the Kattis default validator's flags", () => {
  it.each([
    ["", "Yes  1\n", "yES\v1", true],
    ["", "é", "É", false],
    ["", "k", "\u212a", false],
    ["", "a b", "a\u00a0b", false],
    ["", "1", "1.0", false],
    ["", "1", "1 1", false],
    ["case_sensitive", "Yes", "yes", false],
    ["space_change_sensitive", "a b\n", "A B\n", true],
    ["space_change_sensitive", "a b\n", "a  b\n", false],
    ["space_change_sensitive", "a\n", "a", false],
    ["space_change_sensitive", "a\n", " a\n", false],
    ["space_change_sensitive", "a\r\n", "a\n", false],
    ["space_change_sensitive float_tolerance 0.1", "1 2\n", "1.05 2\n", true],
    ["float_absolute_tolerance 0.5", "1000", "1000.5", true],
    ["float_absolute_tolerance 0.5", "1000", "1001", false],
    ["float_relative_tolerance 0.01", "1000", "1009", true],
    ["float_relative_tolerance 0.01", "0.001", "0.002", false],
    ["float_relative_tolerance 0.5", "1", "2", false],
    ["float_relative_tolerance 0.5", "2", "1", true],
    ["float_tolerance 0.01", "0 1000", ".01 1.01e3", true],
    ["float_tolerance 0", "200", "2.0E2", true],
    ["float_tolerance 1", "16", "0x10", false],
    ["float_tolerance 1", "1", "nan", false],
    ["float_tolerance 1", "1e999", "1", false],
    ["float_tolerance 1", "inf", "INF", true],
  ])("%j with the answer %j and the output %j: %s", (flags, answer, output, isAccepted) => {
    const comparison = matchRuleFor(flags.split(" ").filter(Boolean), false);
    expect(compareText(output, answer, { ...comparison, order: "exact" }) === undefined).toBe(isAccepted);
  });

  it("names the line where white space differs", () => {
    expect(compareText("a\nb  c\n", "a\nb c\n", { order: "exact", exactSpace: true }).message).toBe(
      'on line 2, the white space differs: expected " ", got "  "',
    );
  });

  it("lets only the legacy format repeat a tolerance", () => {
    const flags = ["float_tolerance", "1", "float_absolute_tolerance", "2"];
    expect(matchRuleFor(flags, true)).toMatchObject({ absoluteTolerance: 2, relativeTolerance: 1 });
    expect(matchRuleFor(flags, false)).toMatch(/set already/);
    expect(matchRuleFor(["float_tolerance"], true)).toMatch(/needs a number/);
    expect(matchRuleFor(["exact"], true)).toMatch(/no flag `exact`/);
  });
});
