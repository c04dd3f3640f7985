import { isRecord, opaque, opaqueDescription, TAG, type Value, wholeFloatOf } from "./value.ts";

/**
 * The one codec, for drivers, caches, results and queues. It is JSON, in which what JSON cannot hold is
 * `{"$kata": TEXT}`: `12n` for a big integer, `Infinity`, `3.0` for a whole float, or a description.
 */

const MAX_DEPTH = 64;
const BIG_INTEGER = /^-?\d{1,1000000}n$/;

function isBeyondJson(value: unknown): boolean {
  return typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
}

function holdsBeyondJson(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return isBeyondJson(value);
  return (Array.isArray(value) ? value : Object.values(value)).some(holdsBeyondJson);
}

function stringify(value: unknown, spell: (beyond: number | bigint) => unknown): string {
  // A replacer makes `stringify` several times slower, and few values need one. Infinities would come out as null.
  try {
    const text = JSON.stringify(value);
    if (!text.includes("null") || !holdsBeyondJson(value)) return text;
  } catch {}
  return JSON.stringify(value, (_key, item) => (isBeyondJson(item) ? spell(item) : item));
}

export function encode(value: unknown): string {
  return stringify(value, (beyond) => opaque(typeof beyond === "bigint" ? `${beyond}n` : String(beyond)));
}

/** For text that `encode` wrote. */
export function decode<T = Value>(text: string): T {
  const parsed = JSON.parse(text);
  return text.includes(TAG) ? (revive(parsed) as T) : parsed;
}

/** `decode` for JSON that is parsed already. It may come from a solution, so it may be anything at all. */
export function revive(parsed: unknown, depth = 0): Value {
  if (typeof parsed === "number") return parsed + 0;
  if (typeof parsed === "string" || typeof parsed === "boolean") return parsed;
  if (depth > MAX_DEPTH) return opaque("a value nested too deeply");
  if (Array.isArray(parsed)) {
    // Most long results hold plain numbers only, and need no copy.
    const isPlain = (item: unknown): boolean => item === null || (typeof item === "number" && !Object.is(item, -0));
    return parsed.every(isPlain) ? parsed : parsed.map((item) => revive(item, depth + 1));
  }
  if (!isRecord(parsed)) return null;
  const tagged = opaqueDescription(parsed);
  if (tagged === undefined)
    return Object.fromEntries(Object.entries(parsed).map(([key, item]) => [key, revive(item, depth + 1)]));
  if (BIG_INTEGER.test(tagged)) return BigInt(tagged.slice(0, -1));
  return tagged === "Infinity" || tagged === "-Infinity" ? Number(tagged) : opaque(tagged);
}

/**
 * For what people and their programs read, in case files and reports. Numbers have no tags there: big integers and
 * infinities are strings, which the spec's types turn back.
 */
export function encodePlain(value: unknown): string {
  const text = stringify(value, String);
  if (!text.includes(TAG)) return text;
  // A quote inside a string is escaped, so this matches no text of the user's.
  return text.replace(/\{"\$kata":"([-\d.]+)"\}/g, (whole, spelled: string) =>
    wholeFloatOf(opaque(spelled)) === undefined ? whole : spelled,
  );
}
