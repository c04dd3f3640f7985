import { readLiteral, type Written } from "../../../problem/spec/pasted/literal.ts";
import type { PastedCase } from "./signature/pasted-task.ts";

export const ALSO_RIGHT: RegExp =
  /\b(also|another|other) (be )?(an? )?(\w+ )?(valid|accepted|correct|acceptable|possible|right) ?(answers?|solutions?|outputs?|results?|order\w*|\.|:|$)|\b(is|are) also accepted|\bwould (also )?be (accepted|correct)/im;

const MAX_LINE = 2000;

/** The strings or lists in an explanation's sentences such as `"aba" is also a valid answer`. */
function othersIn({ input, output, explanation }: PastedCase): Written[] {
  const sentences = explanation.split(/\n|(?<=\.) /).filter((line) => line.length < MAX_LINE && ALSO_RIGHT.test(line));
  const opener = Array.isArray(output) ? "[" : typeof output === "string" ? '"' : undefined;
  const known = [output, ...Object.values(input)].map((value) => JSON.stringify(value));
  return sentences.flatMap((text) => {
    const found: Written[] = [];
    for (let at = opener ? text.indexOf(opener) : -1; opener && at >= 0; ) {
      const scanner = { text, at };
      const value = readLiteral(scanner);
      if (value !== undefined && !known.includes(JSON.stringify(value))) found.push(value);
      at = text.indexOf(opener, Math.max(scanner.at, at + 1));
    }
    return found;
  });
}

/** A hooks file that lets the examples' other answers pass, if their explanations name any. */
export function hooksForOtherAnswers(cases: PastedCase[]): string | undefined {
  const rows = cases.flatMap((known) =>
    othersIn(known).map((other) => `  ${JSON.stringify({ input: known.input, answer: other })},`),
  );
  if (rows.length === 0) return undefined;
  return `import { isDeepStrictEqual as same } from "node:util";

// The other right answers that the examples name.
const OTHERS = [
${rows.join("\n")}
];

// To judge every input, test \`actual\` against the statement here, and remove the entry under \`unresolved\`.
export function check(input: object, actual: unknown, expected: unknown): true | string {
  const isNamed = OTHERS.some((other) => same(other.input, { ...input }) && same(other.answer, actual));
  return isNamed || same(actual, expected) || "it is not the expected answer, though others may be right too";
}
`;
}
