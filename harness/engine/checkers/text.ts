import type { MatchRule } from "../../problem/model/problem.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { clip } from "../../problem/model/text.ts";
import { DECIMAL, TOKEN, tokensOf } from "../../problem/model/tokens.ts";
import { type Difference, diffAround } from "./difference.ts";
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

/** Where order does not matter, the lines of a text are its items. */
function orderedLines(text: string, { order }: MatchRule): string[] {
  const lines = text
    .split("\n")
    .map((line) => (order === "unordered-deep" ? tokensOf(line).sort() : tokensOf(line)).join(" "));
  while (lines.at(-1) === "") lines.pop();
  return order === "exact" ? lines : lines.filter((line) => line !== "").sort();
}

/** Compares token by token. Undefined when the texts match. */
export function compareText(actual: string, expected: string, rule: MatchRule): Difference | undefined {
  const tokens = (text: string): string[] =>
    tokensOf(rule.order === "exact" ? text : orderedLines(text, rule).join("\n"));
  const [got, wanted] = [tokens(actual), tokens(expected)];
  let index = 0;
  while ((index < got.length || index < wanted.length) && tokensMatch(got[index], wanted[index], rule)) index++;
  if (index >= got.length && index >= wanted.length)
    return rule.exactSpace ? compareSpace(actual, expected) : undefined;
  const [gotLines, wantedLines] = [orderedLines(actual, rule), orderedLines(expected, rule)];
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
