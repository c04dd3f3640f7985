import { spaceInPairs } from "./tokens.ts";

export interface Restored {
  text: string;
  /** Such as `109 as 10^9`. */
  readings: string[];
}

const LOST_POWERS: [RegExp, string][] = [
  [/(?<![\w.^]|\d,(?=\d{3}\b))10 ?([2-9]|1[0-8])(?![\w^]|[.,]\d)/g, "10^$1"],
  [/(?<![\w.^[])10-([1-9]|1[0-2])(?![\w^]|\.\d)/g, "10^-$1"],
  [/(?<![\w.^])2 ?(31|32|53|63|64)(?![\w^]|\.\d)/g, "2^$1"],
  // 216 or 230 could be meant, but nobody writes 215 as `216 - 1`, or bounds a value by `< 220`.
  [/(?<![\w.^])2(1[0-9]|2[0-9]|30)(?= ?- ?1\b)/g, "2^$1"],
  [/(?<=< ?)2(1[56]|2[04]|30)(?![\w^]|\.\d)/g, "2^$1"],
];

/** Copying from a browser flattens 10⁹ to 109. No bound is really 109 or 231, so those are read as powers. */
export function restorePowers(flat: string): Restored {
  const readings: string[] = [];
  const text = LOST_POWERS.reduce(
    (changed, [pattern, power]) =>
      changed.replace(pattern, (lost, exponent: string) => {
        const restored = power.replace("$1", exponent);
        readings.push(`${lost} as ${restored}`);
        return restored;
      }),
    spaceInPairs(flat),
  );
  return { text, readings };
}

/** A statement also has ordinary numbers, so only the usual modulus, tolerance and 32-bit bounds are restored. */
export function restoreStatementPowers(flat: string): Restored {
  const readings: string[] = [];
  const usual = /\b109(?= ?\+ ?7\b)|(?<=(?:within|than|of|most|to) `?)10-\d\b|(?<=\[-)231\b|\b231(?= ?- ?1\b)/g;
  const text = flat.replace(usual, (lost) => {
    const restored = restorePowers(lost);
    readings.push(...restored.readings);
    return restored.text;
  });
  return { text, readings };
}
