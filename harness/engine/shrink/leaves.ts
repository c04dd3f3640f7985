import type { Task } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { Digits } from "../../problem/model/value-type.ts";
import { allSites, type Site, type SitePath, withValues } from "./sites.ts";

/** Anything that can be lowered, seen as an integer: a number, a flag, or a character's place in its alphabet. */
export interface Leaf {
  site: Site;
  amount: bigint;
  /** The simplest amount that its fixed bounds allow. */
  floor: bigint;
  letter: boolean;
  /** Those of its site, and which of them it is. */
  digits: Digits;
  position: number;
}

export function leavesOf(task: Task, input: Input): Leaf[] {
  return allSites(task, input).flatMap((site): Leaf[] => {
    const { type, value } = site;
    const digits = type.equals || value === null ? undefined : type.definition.digits?.(type, value);
    if (!digits) return [];
    const { floor, areLetters: letter } = digits;
    return digits.amounts.map((amount, position) => ({ site, amount, floor, letter, digits, position }));
  });
}

/** Undefined when a character would leave its alphabet. */
export function withAmounts(input: Input, changes: [Leaf, bigint][]): Input | undefined {
  const bySite = new Map<Site, { digits: Digits; amounts: [number, bigint][] }>();
  for (const [{ site, digits, position }, amount] of changes) {
    if (!bySite.has(site)) bySite.set(site, { digits, amounts: [] });
    bySite.get(site)?.amounts.push([position, amount]);
  }
  const edits: [SitePath, Value][] = [];
  for (const [{ path }, { digits, amounts }] of bySite) {
    const value = digits.with(amounts);
    if (value === undefined) return undefined;
    edits.push([path, value]);
  }
  return withValues(input, edits);
}
