import type { MatchRule } from "../../problem/model/problem.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { clip } from "../../problem/model/text.ts";
import { DECIMAL, TOKEN, tokensOf } from "../../problem/model/tokens.ts";
import type { Value } from "../../problem/model/value.ts";
import { valuesMatch } from "./compare.ts";
import { type Difference, describeDifference, diffAround } from "./difference.ts";
import { isClose } from "./tolerance.ts";

function lowerAscii(token: string): string {
  return token.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function tokensMatch(actual: string | undefined, expected: string | undefined, rule: MatchRule): boolean {
  if (actual === expected) return true;
  if (actual === undefined || expected === undefined) return false;
  if (rule.ignoreCase && lowerAscii(actual) === lowerAscii(expected)) return true;
  return DECIMAL.test(actual) && DECIMAL.test(expected) && isClose(Number(actual), Number(expected), rule);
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

/** With single spaces, and without the empty lines at the end. */
function linesOf(text: string): string[] {
  const lines = text.split("\n").map((line) => tokensOf(line).join(" "));
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

/** Where order does not matter, the lines of a text are its items, each a list of tokens. */
function compareUnordered(actual: string, expected: string, rule: MatchRule): Difference | undefined {
  const read = (token: string): Value => (rule.tolerance !== undefined && DECIMAL.test(token) ? Number(token) : token);
  const itemsOf = (text: string): Value[][] =>
    text
      .split("\n")
      .map((line) => tokensOf(line).map(read))
      .filter(({ length }) => length > 0);
  const [got, wanted] = [itemsOf(actual), itemsOf(expected)];
  return valuesMatch(got, wanted, rule) ? undefined : describeDifference(got, wanted, rule);
}

/** Compares token by token. Undefined when the texts match. */
export function compareText(actual: string, expected: string, rule: MatchRule): Difference | undefined {
  if (rule.order !== "exact") return compareUnordered(actual, expected, rule);
  const [got, wanted] = [tokensOf(actual), tokensOf(expected)];
  let index = 0;
  while ((index < got.length || index < wanted.length) && tokensMatch(got[index], wanted[index], rule)) index++;
  if (index >= got.length && index >= wanted.length)
    return rule.exactSpace ? compareSpace(actual, expected) : undefined;
  const [gotLines, wantedLines] = [linesOf(actual), linesOf(expected)];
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
