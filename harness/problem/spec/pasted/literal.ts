import { Literal, spelled } from "../../model/literal.ts";
import { MAX_NESTING } from "../../model/size-limits.ts";

/** A value as an example writes it. A `Literal` keeps the spelling of `2.00000` or of a very long integer. */
export type Written = null | boolean | number | string | Literal | Written[] | { [key: string]: Written };

/** `_` in `[1,2,_]`: a place whose value does not matter. */
export const IGNORED: Literal = new Literal(0, "_");

export interface Scanner {
  text: string;
  at: number;
  /** Thirty-two ones and zeros are what they spell, and no binary number. */
  keepsDigits?: boolean;
}

const WORDS: Record<string, Written> = { true: true, false: false, null: null, none: null, nil: null, _: IGNORED };
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
const CLOSERS: Record<string, string> = { "[": "]", "(": ")", "{": "}" };

/** Moves past white space and what the sticky pattern matches, if it does. */
export function scan(scanner: Scanner, pattern: RegExp): string | undefined {
  while (/\s/.test(scanner.text.charAt(scanner.at))) scanner.at++;
  pattern.lastIndex = scanner.at;
  const found = pattern.exec(scanner.text)?.[0];
  scanner.at += found?.length ?? 0;
  return found;
}

function toNumber(source: string, { keepsDigits }: Scanner): Written {
  // Problems about bits write an unsigned integer as its 32 binary digits.
  if (!keepsDigits && /^[01]{32}$/.test(source)) return Number.parseInt(source, 2);
  return spelled(Number(source), source.replace(/^\+/, ""));
}

function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/\\(u[\da-fA-F]{4}|.)/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
    );
}

function readMembers(scanner: Scanner, closer: string, depth: number): Written | undefined {
  const [items, entries]: [Written[], [string, Written][]] = [[], []];
  for (let end = scan(scanner, /[\])}]/y); end !== closer; end = scan(scanner, /[\])}]/y)) {
    if (end) return undefined;
    const key = closer === "}" ? scan(scanner, /("[^"]*"|'[^']*'|\w+) *:/y) : undefined;
    const item = readLiteral(scanner, depth + 1);
    if (item === undefined) return undefined;
    if (key) entries.push([key.replace(/^["']|["']? *:$/g, ""), item]);
    else items.push(item);
    if (!scan(scanner, /,|(?=[\])}["])/y)?.length && !/[\])}["]/.test(scanner.text.charAt(scanner.at)))
      return undefined;
  }
  return entries.length > 0 ? Object.fromEntries(entries) : items;
}

/** JSON, and what Python or a person would write in its place. Undefined if no value starts here. */
export function readLiteral(scanner: Scanner, depth = 0): Written | undefined {
  const opener = scan(scanner, /[[({]/y);
  if (opener) return depth < MAX_NESTING / 2 ? readMembers(scanner, CLOSERS[opener] as string, depth) : undefined;
  const quoted = scan(scanner, /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/y);
  if (quoted) return unquote(quoted);
  const grouped = depth === 0 ? scan(scanner, /-?[1-9]\d{0,2}(,\d{3})+(?![\d.])/y) : undefined;
  const number = grouped?.replaceAll(",", "") ?? scan(scanner, /[-+]?(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?(?!\w)/iy);
  if (number) return toNumber(number, scanner);
  const word = scan(scanner, /(true|false|null|none|nil|_)(?!\w)/iy);
  return word === undefined ? undefined : WORDS[word.toLowerCase()];
}
