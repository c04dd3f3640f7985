import { isRecord, type Value } from "./value.ts";

/** A bare scalar whose spelling its value does not keep, such as `01` or `9007199254740993`. Its type decides. */
export class Literal {
  readonly value: number | boolean;
  readonly source: string;

  constructor(value: number | boolean, source: string) {
    this.value = value;
    this.source = source;
  }
}

/** The value itself, if it says all that its spelling does. */
export function spelled(value: number | boolean, source: string): number | boolean | Literal {
  const isExact = String(value) === source && !(typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER);
  return isExact ? value : new Literal(value, source);
}

export function unspelled(raw: unknown): unknown {
  return raw instanceof Literal ? raw.value : raw;
}

/** Whether parsed data is a mapping of keys to values, which a list and a `Literal` are not. */
export function isMapping(raw: unknown): raw is Record<string, Value> {
  return isRecord(raw) && !(raw instanceof Literal);
}
