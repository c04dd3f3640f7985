import { UserError } from "../model/diagnostic.ts";
import { Literal } from "../model/literal.ts";
import { MAX_LOCATED_BYTES } from "../model/size-limits.ts";
import { type DataFile, parseYaml } from "./data-file.ts";

const LITERAL_KEY = "$kata-integer";
const LONG_INTEGER = /^-?\d{16,}$/;

/** Sixteen digits in a row, which a double may round. Looking at every sixteenth character beats a regular expression. */
function hasLongDigitRun(text: string): boolean {
  const isDigit = (index: number): boolean => text.charCodeAt(index) >= 48 && text.charCodeAt(index) <= 57;
  for (let end = 15; end < text.length; ) {
    let start = end;
    while (start > end - 16 && isDigit(start)) start--;
    if (start === end - 16) return true;
    end = start + 16;
  }
  return false;
}

/** A number that is written as a float, for `alsoLiteral`. */
export const FLOAT_SPELLING = /^-?\d+[.e]/i;

/** `JSON.parse`, but long integers become literals, and so do numbers that `alsoLiteral` matches. */
export function parseExactJson(text: string, alsoLiteral?: RegExp): unknown {
  if (!alsoLiteral && !hasLongDigitRun(text)) return JSON.parse(text);
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
  const tagged = text.replace(tokens, (token) =>
    LONG_INTEGER.test(token) || alsoLiteral?.test(token) ? `{"${LITERAL_KEY}":"${token}"}` : token,
  );
  return JSON.parse(tagged, (_key, value: Record<string, string> | null) => {
    const digits = value?.[LITERAL_KEY];
    return digits === undefined ? value : new Literal(Number(digits), digits);
  });
}

/** `JSON.parse` is 250 times faster than the YAML parser, which is asked only where something stood. */
export function parseJson(file: string, text: string, alsoLiteral?: RegExp): DataFile {
  const locatable = text.length < MAX_LOCATED_BYTES;
  const place: DataFile["place"] = (path, offset) => {
    try {
      return locatable ? parseYaml(file, text).place(path, offset) : { file };
    } catch {
      return { file };
    }
  };
  try {
    return { data: parseExactJson(text, alsoLiteral), place };
  } catch (error) {
    const cause = (error as Error).message;
    const before = text.slice(0, Number(/position (\d+)/.exec(cause)?.[1] ?? 0)).split("\n");
    const at = cause.includes("position") ? { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 } : {};
    const help = "JSON takes double quotes, and no comments or trailing commas; name the file .yaml to write YAML";
    throw new UserError({ message: `this is not valid JSON: ${cause.split("\n")[0]}`, place: { file, ...at }, help });
  }
}
