import { nameKey } from "../../../problem/model/problem.ts";

/** A heading whatever its case, spacing and punctuation. */
export const headingKey = (heading: string): string => nameKey(heading.normalize("NFKC"));

export function columnNamed(headings: string[], ...names: string[]): number | undefined {
  const keys = headings.map(headingKey);
  return names.map((name) => keys.indexOf(headingKey(name))).find((index) => index >= 0);
}

/** With a decimal point or comma, and thousands marked by the other. */
export function numberOf(cell = ""): number | undefined {
  const text = cell.normalize("NFKC").replace(/\s|^'/g, "");
  const [, whole, fraction = "0", exponent = ""] =
    /^([+-]?\d+(?:[.,]\d{3}(?=[.,]))*)(?:[.,](\d+))?(e[+-]?\d+)?$/i.exec(text) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/[.,]/g, "")}.${fraction}${exponent}`);
}

/** The digits of an id that a spreadsheet may have formatted: `1,042`, `1042.00` or `1.042E+03`. */
export function idOf(cell = ""): string | undefined {
  const text = cell
    .normalize("NFKC")
    .trim()
    .replace(/^'|^="|"$/g, "");
  const digits = /^(\d+|\d{1,3}(?:[.,\s'’]\d{3})+)(?:[.,]0{1,2})?$/.exec(text)?.[1]?.replace(/\D/g, "");
  if (digits) return digits.replace(/^0+(?=\d)/, "");
  // With fewer places than digits, the last ones are lost.
  const [, lead, places = "", power] = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  return lead && places.length >= Number(power) ? lead + places.slice(0, Number(power)) : undefined;
}
