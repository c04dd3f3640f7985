import type { Summary } from "../../features/practice/catalog.ts";
import type { Example, Statement } from "../../features/practice/statement.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { clipLines, indented, joinBlocks, printable, printableLine } from "../../problem/model/text.ts";
import type { Value } from "../../problem/model/value.ts";
import { ruleLines, signatureLines } from "../statement-words.ts";
import { type Page, renderMarkdown } from "./markdown.ts";
import type { Paint } from "./paint.ts";
import { pictureLines } from "./picture.ts";
import { wrapLine, wrapText } from "./wrap.ts";

/** Characters of one value in an example: more than anyone would write to be read. */
const EXAMPLE_ROOM = 1000;

export function paintDifficulty(difficulty: Summary["difficulty"] | null, paint: Paint): string {
  return difficulty ? { easy: paint.green, medium: paint.yellow, hard: paint.red }[difficulty](difficulty) : "";
}

export function titleLine(problem: Summary, paint: Paint): string {
  const topics = paint.dim(printableLine(problem.topics.join(", ")));
  const parts = [paint.bold(printableLine(problem.title)), paintDifficulty(problem.difficulty, paint)];
  return [...parts, problem.topics.length > 0 ? topics : ""].filter(Boolean).join("  ");
}

function narrower(page: Page): Page {
  return { ...page, width: page.width - 2 };
}

function section(title: string, lines: string[], { paint }: Page): string[] {
  return lines.length === 0 ? [] : [paint.bold(title), ...indented(lines)];
}

function plainLines(lines: string[], { width }: Page): string[] {
  return lines.flatMap((line) => wrapLine(printableLine(line), width - 2, 4));
}

function exampleLines({ task }: Statement, example: Example, page: Page): string[] {
  const { input, call, output, explanation, drawing } = example;
  const { paint, width } = narrower(page);
  const verbatim = (text: string): string[] => printable(clipLines(text, 40)).split("\n");
  const textBlock = (label: string, value: Value | undefined): string[] =>
    value === undefined ? [] : [paint.dim(label), ...indented(verbatim(String(value)))];
  const lead = task.kind === "function" && task.result && !task.signature.returns ? `→ ${task.result} = ` : "→ ";
  const values =
    call === undefined
      ? [...textBlock("input", input.stdin), ...textBlock("output", output)]
      : [
          ...wrapLine(call, width, 2),
          ...(output === undefined ? [] : wrapLine(lead + paint.green(showValue(output, EXAMPLE_ROOM)), width, 2)),
        ];

  return joinBlocks([
    [...values, ...renderMarkdown(explanation ?? "", narrower(page))],
    drawing ? verbatim(drawing) : pictureLines(example.pictures),
  ]);
}

/** All that a learner needs to begin, below the title. */
export function statementLines(problem: Statement, page: Page): string[] {
  const credits = problem.credits.join(" · ");
  return joinBlocks([
    renderMarkdown(problem.markdown, page),
    credits ? wrapText(page.paint.dim(printableLine(credits)), page.width) : [],
    section("To write", plainLines([...signatureLines(problem.task), ...ruleLines(problem)], page), page),
    section("Constraints", plainLines(problem.constraints, page), page),
    ...problem.examples.map((example, index) =>
      section(`Example ${index + 1}`, exampleLines(problem, example, page), page),
    ),
  ]);
}

/** The hints that have been revealed, out of `count`, less the first `skip`. */
export function hintLines(hints: string[], count: number, page: Page, skip = 0): string[] {
  return joinBlocks(
    hints
      .map((hint, index) => section(`Hint ${index + 1} of ${count}`, renderMarkdown(hint, narrower(page)), page))
      .slice(skip),
  );
}
