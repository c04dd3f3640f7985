import type { Comparison } from "../model/problem.ts";
import { showValue } from "../model/show-value.ts";
import { clip } from "../model/text.ts";
import { type Difference, diffAround } from "./difference.ts";
import { isClose } from "./tolerance.ts";

/** Only these six separate tokens; JavaScript's `\s` would also take in a no-break space. */
const TOKEN = /[^ \t\n\v\f\r]+/g;

export const DECIMAL = /^[-+]?(\d+(?:\.\d*)?|\.\d+)([eE][-+]?\d+)?$/;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

function lowerAscii(token: string): string {
  return token.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function tokensMatch(actual: string | undefined, expected: string | undefined, comparison: Comparison): boolean {
  if (actual === expected) return true;
  if (actual === undefined || expected === undefined) return false;
  if (comparison.ignoreCase && lowerAscii(actual) === lowerAscii(expected)) return true;
  return DECIMAL.test(actual) && DECIMAL.test(expected) && isClose(Number(actual), Number(expected), comparison);
}

/** For texts whose tokens match. */
function compareSpace(actual: string, expected: string): Difference | undefined {
  const [got, wanted] = [actual.split(TOKEN), expected.split(TOKEN)];
  const index = wanted.findIndex((space, position) => space !== got[position]);
  if (index < 0) return undefined;
  const line = wanted.slice(0, index).join("").split("\n").length;
  const show = (space: string | undefined): string => (space ? JSON.stringify(clip(space, 20)) : "none");
  return {
    message: `on line ${line}, the white space differs: expected ${show(wanted[index])}, got ${show(got[index])}`,
    diff: [],
  };
}

/** With an unordered comparison, the lines of a text are its items. */
function orderedLines(text: string, { order }: Comparison): string[] {
  const lines = text
    .split("\n")
    .map((line) => (order === "unordered-deep" ? tokensOf(line).sort() : tokensOf(line)).join(" "));
  while (lines.at(-1) === "") lines.pop();
  return order === "exact" ? lines : lines.filter((line) => line !== "").sort();
}

/** Compares token by token. Undefined when the texts match. */
export function compareText(actual: string, expected: string, comparison: Comparison): Difference | undefined {
  const tokens = (text: string): string[] =>
    tokensOf(comparison.order === "exact" ? text : orderedLines(text, comparison).join("\n"));
  const [got, wanted] = [tokens(actual), tokens(expected)];
  let index = 0;
  while ((index < got.length || index < wanted.length) && tokensMatch(got[index], wanted[index], comparison)) index++;
  if (index >= got.length && index >= wanted.length)
    return comparison.exactSpace ? compareSpace(actual, expected) : undefined;
  const [gotLines, wantedLines] = [orderedLines(actual, comparison), orderedLines(expected, comparison)];
  let line = 0;
  for (let seen = 0; line < wantedLines.length; line++) {
    seen += tokensOf(wantedLines[line] ?? "").length;
    if (seen > index) break;
  }
  const show = (token: string | undefined): string =>
    token === undefined ? "the end of the output" : showValue(token, 40);
  return {
    message: `on line ${line + 1}, expected ${show(wanted[index])}, got ${show(got[index])}`,
    diff:
      wantedLines.length + gotLines.length > 2
        ? diffAround(gotLines, wantedLines, line, (position) => `${position + 1}:`)
        : [],
  };
}
