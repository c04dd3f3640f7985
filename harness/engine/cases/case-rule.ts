import type { Random } from "../../problem/model/hooks.ts";
import { plainStyle, type Style } from "../../problem/model/style.ts";

/** A generated case is a name, which seeds it, and a rule. */
export type CaseRule = { name: string; scale: number } & (
  | { family: string }
  | { family?: undefined; style(random: Random): Style }
);

export const SMALL_SCALE = 4;

export function styled(name: string, scale: number, changes: Partial<Style> = {}): CaseRule {
  return { name, scale, style: () => plainStyle(scale, changes) };
}
