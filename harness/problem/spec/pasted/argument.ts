import { readLiteral, type Scanner, scan, type Written } from "./literal.ts";

export interface Argument {
  name?: string | undefined;
  value: Written;
}

/** What may stand between two arguments. */
export const SEPARATOR = /[,;.]? *(and\b)?/y;

/** `name = value`, or a value alone. With `commasSeparate`, a bare `1,200` is two values and not twelve hundred. */
export function readArgument(scanner: Scanner, commasSeparate = false): Argument | undefined {
  const start = scanner.at;
  const name = scan(scanner, /[A-Za-z_]\w*(\[\])* *[=:]/y)?.replace(/\W+$/, "");
  const value = readLiteral(scanner, commasSeparate && name === undefined ? 1 : 0);
  if (value === undefined) scanner.at = start;
  return value === undefined ? undefined : { name, value };
}
