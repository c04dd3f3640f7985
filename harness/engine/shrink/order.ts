import type { Problem } from "../../problem/model/problem.ts";
import { callsOf } from "../../problem/model/task.ts";
import { countElements, type Input, type Value } from "../../problem/model/value.ts";
import { encodeInput } from "../../problem/types/payload.ts";
import { sizeOf } from "../cases/measure.ts";

/** Compared in turn: the problem's size, the count of elements, how far values are from the simplest, the text. */
export interface Rank {
  size: number;
  elements: number;
  weight: number;
  text: string;
}

/** 0, 1, -1, 2 and so on; whole numbers before fractions; lower-case letters before other characters. */
function weightOf(value: Value): number {
  if (typeof value === "number") {
    const magnitude = Math.min(2 * Math.abs(value), 1e300) - (value > 0 ? 0.5 : 0);
    return Number.isInteger(value) ? magnitude : magnitude + 2 + 2 * String(value).length;
  }
  if (typeof value === "bigint") return weightOf(Math.max(-1e300, Math.min(Number(value), 1e300)));
  if (typeof value === "boolean") return Number(value);
  let weight = 0;
  if (typeof value === "string") {
    for (let index = 0; index < value.length; index++) {
      const code = value.charCodeAt(index);
      weight += code >= 97 && code <= 122 ? code - 97 : code;
    }
  } else if (value !== null)
    for (const item of Array.isArray(value) ? value : Object.values(value)) weight += weightOf(item);
  return weight;
}

export function rankOf(problem: Problem, input: Input): Rank {
  const values =
    problem.task.kind === "class" ? callsOf(input).map(([, ...rest]) => [0, ...rest]) : Object.values(input);
  return {
    size: sizeOf(problem, input),
    elements: countElements(values),
    weight: weightOf(values),
    text: encodeInput(problem.task, input),
  };
}

/** A strict order with no endless descent, which is why shrinking ends. */
export function isSmaller(a: Rank, b: Rank): boolean {
  const difference = a.size - b.size || a.elements - b.elements || a.weight - b.weight || a.text.length - b.text.length;
  return difference === 0 ? a.text < b.text : difference < 0;
}
