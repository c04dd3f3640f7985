import type { Task } from "../../problem/model/task.ts";
import type { Value } from "../../problem/model/value.ts";
import { countElements, isNumeric } from "../../problem/model/value.ts";
import { decodeInput } from "../../problem/types/payload.ts";

/** Remembers the inputs that a reference could not finish, to spare it those that are no smaller in any way. */
export interface HardInputs {
  add(payload: string): void;
  covers(payload: string): boolean;
}

function largestNumber(value: Value): number {
  if (isNumeric(value)) return Math.abs(Number(value));
  if (typeof value !== "object" || value === null) return 0;
  const items = Array.isArray(value) ? value : Object.values(value);
  return items.reduce<number>((most, item) => Math.max(most, largestNumber(item)), 0);
}

/** Work may grow with a length or with a value, and nothing says which, so both are measured for each param. */
function extentsOf(task: Task, payload: string): number[] {
  return Object.values(decodeInput(task, payload)).flatMap((value) => [countElements(value), largestNumber(value)]);
}

export function hardInputs(task: Task): HardInputs {
  const hard: number[][] = [];
  return {
    add: (payload) => void hard.push(extentsOf(task, payload)),
    covers(payload) {
      if (hard.length === 0) return false;
      const extents = extentsOf(task, payload);
      return hard.some((known) => known.every((extent, index) => (extents[index] ?? 0) >= extent));
    },
  };
}
