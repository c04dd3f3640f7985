import { isMapping, Literal } from "../../../../problem/model/literal.ts";
import { indented, printable, printableLine } from "../../../../problem/model/text.ts";

const WIDTH = 110;

/** YAML gives a meaning to more characters than JSON escapes. */
const quoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

function scalar(text: string): string {
  const isBare = /^(\w|-\w)[\w .*+/()<=-]*$/.test(text) && !/^(null|true|false)$|\s$/i.test(text);
  return isBare ? text : quoted(text);
}

const entriesOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, item]) => item !== undefined);

/** On one line. Data has all its strings in quotes, so that `"1"` is not taken for a number. */
export function flow(value: unknown, isData = false): string {
  if (value instanceof Literal) return value.source;
  if (typeof value === "string") return isData ? quoted(value) : scalar(value);
  if (Array.isArray(value)) return `[${value.map((item) => flow(item, isData)).join(", ")}]`;
  if (!isMapping(value)) return String(value);
  const entries = entriesOf(value).map(([key, item]) => `${scalar(key)}: ${flow(item, isData || key === "oneOf")}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

/** One key with its value, over as many lines as it needs. */
export function entry(key: string, value: unknown, margin = ""): string[] {
  if (value === undefined) return [];
  const head = `${margin}${scalar(key)}:`;
  const line = `${head} ${flow(value, key === "oneOf")}`;
  const isOpen =
    line.length > WIDTH || (/^(params|methods|constructor|callbacks)$/.test(key) && !line.endsWith(": {}"));
  if (isMapping(value) && isOpen)
    return [head, ...entriesOf(value).flatMap(([name, item]) => entry(name, item, `${margin}  `))];
  return Array.isArray(value) && isOpen && key !== "oneOf"
    ? [head, ...value.map((item) => `${margin}  - ${flow(item)}`)]
    : [line];
}

/** Prose, as a block where it has several lines. */
export function prose(key: string, text: string, margin = ""): string[] {
  if (!text) return [];
  const lines = printable(text).trim().split("\n");
  if (lines.length === 1 && key !== "statement") return [`${margin}${key}: ${quoted(text)}`];
  const trimmed = lines.map((line) => line.trimEnd());
  return [`${margin}${key}: |`, ...indented(trimmed, `${margin}  `)];
}

export const comment = (text: string, margin = ""): string => `${margin}# ${printableLine(text)}`;
