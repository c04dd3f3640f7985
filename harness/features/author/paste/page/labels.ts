export type Label =
  | "example"
  | "input"
  | "output"
  | "explanation"
  | "constraints"
  | "note"
  | "follow-up"
  | "hint"
  | "topics"
  | "statement"
  | "clutter";

/** Each is followed by a colon or by the end of its line. */
const HEADINGS: [Label, string][] = [
  ["example", "(?:for )?(?:example|sample|test case)s? ?#?\\d*\\.?"],
  ["input", "(?:sample |example )?input ?\\d*"],
  ["output", "(?:sample |example |expected )?output ?\\d*|expected"],
  ["explanation", "explanations?|explaination"],
  ["constraints", "(?:input )?constraints?|limits|restrictions|guarantees|assumptions"],
  ["note", "notes?|notice|clarifications?"],
  ["follow-up", "follow[ -]?ups?(?: question)? ?\\d*"],
  ["hint", "(?:show )?hints? ?\\d*"],
  ["topics", "(?:related )?topics|tags"],
  ["statement", "description|problem(?: statement| description)?|question|statement|task"],
  [
    "clutter",
    "accepted|submissions|acceptance rate|companies|company tags|similar questions|editorial|solutions?(?: \\d)?|" +
      "approach(?: \\d)?|intuition|(?:starter |your )?code|stub|template|(?:function )?signature|test ?(?:case|result)|" +
      "python ?3?|java|c\\+\\+|c#|javascript|typescript|go|rust|auto",
  ],
];
const PATTERNS = HEADINGS.map(([label, words]) => [label, new RegExp(`^(?:${words}) ?(?::|$)`, "i")] as const);

const UNPUNCTUATED: [Label, RegExp][] = [
  ["input", /^Input(?= +(\[|\w+ ?=))/],
  ["output", /^Output(?= +[["\d-]| +(true|false)$)/],
  ["follow-up", /^follow[ -]?up\b/i],
  ["clutter", /^(seen this question|recommended time|discussions? ?\(|copyright|©|accept(ed|ance rate) ?[\d,.]+)/i],
];

/** The label that a plain line starts with, and the rest of the line. */
export function labelOf(line: string): { label: Label; rest: string } | undefined {
  for (const [label, pattern] of [...PATTERNS, ...UNPUNCTUATED]) {
    const found = pattern.exec(line)?.[0];
    if (found) return { label, rest: line.slice(found.length).trim() };
  }
  return undefined;
}

/** Puts each of `Example 1: Input: ... Output: ...` on a line of its own. */
export function splitAtLabels(line: string): string[] {
  if (!/^(Example ?\d*\b|Input\b|Output\b)/i.test(line)) return [line];
  const quoteOrGap =
    /"(?:[^"\\]|\\.){0,2000}"|(?: (?:\/|->|=>|→))?(?<!Expected|Sample|Example|^) ?\b(?=(?:Input|Output|Explanation) ?:)(?<!(?:Expected|Sample|Example) )/g;
  const broken = line.replace(quoteOrGap, (found) => (found.startsWith('"') ? found : "\n"));
  return broken.split("\n").map((piece) => piece.trim());
}
