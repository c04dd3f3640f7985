import { DECIMAL } from "../../checkers/text.ts";
import type { Comparison } from "../../model/problem.ts";

export type TextComparison = Omit<Comparison, "order" | "tolerance">;

const TOLERANCES = new Map<string, ("absoluteTolerance" | "relativeTolerance")[]>([
  ["float_absolute_tolerance", ["absoluteTolerance"]],
  ["float_relative_tolerance", ["relativeTolerance"]],
  ["float_tolerance", ["absoluteTolerance", "relativeTolerance"]],
]);

/**
 * What the default output validator does with these flags, or else why it would refuse them. In the legacy format a
 * later tolerance replaces an earlier one; since then that is an error.
 */
export function comparisonFor(flags: string[], isLegacy: boolean): TextComparison | string {
  const comparison: TextComparison = { ignoreCase: true };
  for (let index = 0; index < flags.length; index++) {
    const flag = flags[index] as string;
    const keys = TOLERANCES.get(flag);
    if (flag === "case_sensitive") comparison.ignoreCase = false;
    else if (flag === "space_change_sensitive") comparison.exactSpace = true;
    else if (!keys) return `the default output validator has no flag \`${flag}\``;
    else {
      const amount = flags[++index] ?? "";
      if (!DECIMAL.test(amount) || Number(amount) < 0) return `\`${flag}\` needs a number that is 0 or more`;
      if (!isLegacy && keys.some((key) => key in comparison)) return `\`${flag}\` sets a tolerance that is set already`;
      for (const key of keys) comparison[key] = Number(amount);
    }
  }
  return comparison;
}
