import { stripVTControlCharacters } from "node:util";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ";
const LOWERED = "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ";

const LOOKALIKES: [RegExp, string][] = [
  [/\r\n?|[\u0085\u2028\u2029]/g, "\n"],
  // A joiner after an emoji or a letter of another script is part of the text.
  [/(?!(?<=\P{ASCII})(?<![\p{Z}\p{Cf}])[\u200c\u200d])\p{Cf}|\ufffc|[^\P{Cc}\n\t]/gu, ""],
  [/\p{Zs}/gu, " "],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/[−‐‑–]/g, "-"],
  [/[≤⩽≦]/g, "<="],
  [/[≥⩾≧]/g, ">="],
  [/≠/g, "!="],
  [/：/g, ":"],
  [/，/g, ","],
];

/** Replaces what browsers and word processors put in place of the characters on a keyboard. */
export function plainCharacters(text: string): string {
  const typed = LOOKALIKES.reduce((changed, [from, to]) => changed.replace(from, to), stripVTControlCharacters(text));
  return typed
    .replace(new RegExp(`[${RAISED}]+`, "g"), (run) => raised(run.normalize("NFKC").replace("−", "-")))
    .replace(new RegExp(`[${LOWERED}]+`, "g"), (run) => `_${run.normalize("NFKC")}`);
}

/** A superscript on one line. The ending of `i-th` or `2nd` is no power. */
export function raised(text: string): string {
  if (/^(th|st|nd|rd|)$/.test(text)) return text;
  return /^-?\w+$/.test(text) ? `^${text}` : `^(${text})`;
}
