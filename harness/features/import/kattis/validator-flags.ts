import type { MatchRule } from "../../../problem/model/problem.ts";
import { DECIMAL } from "../../../problem/model/tokens.ts";

export type TextMatchRule = Omit<MatchRule, "order" | "tolerance">;

const TOLERANCES = new Map<string, ("absoluteTolerance" | "relativeTolerance")[]>([
  ["float_absolute_tolerance", ["absoluteTolerance"]],
  ["float_relative_tolerance", ["relativeTolerance"]],
  ["float_tolerance", ["absoluteTolerance", "relativeTolerance"]],
]);

/**
 * What the default output validator does with these flags, or else why it would refuse them. In the legacy format a
 * later tolerance replaces an earlier one; since then that is an error.
 */
export function matchRuleFor(flags: string[], isLegacy: boolean): TextMatchRule | string {
  const rule: TextMatchRule = { ignoreCase: true };
  for (let index = 0; index < flags.length; index++) {
    const flag = flags[index] as string;
    const keys = TOLERANCES.get(flag);
    if (flag === "case_sensitive") rule.ignoreCase = false;
    else if (flag === "space_change_sensitive") rule.exactSpace = true;
    else if (!keys) return `the default output validator has no flag \`${flag}\``;
    else {
      const amount = flags[++index] ?? "";
      if (!DECIMAL.test(amount) || Number(amount) < 0) return `\`${flag}\` needs a number that is 0 or more`;
      if (!isLegacy && keys.some((key) => key in rule)) return `\`${flag}\` sets a tolerance that is set already`;
      for (const key of keys) rule[key] = Number(amount);
    }
  }
  return rule;
}
