import { plainCharacters } from "../../../../problem/spec/pasted/characters.ts";
import { CODE_MARK, type CodeBlock, splitCode } from "./code.ts";
import { readHeading } from "./heading.ts";
import { htmlToMarkdown, isHtml } from "./html.ts";
import { type Label, labelOf, splitAtLabels } from "./labels.ts";
import { BULLET, plainLine } from "./markdown.ts";

export interface ExampleText {
  input: string;
  output: string;
  explanation: string;
}

/** A paste in its parts. `statement` and `followUp` are Markdown, and the rest is plain text. */
export interface Page {
  title?: string | undefined;
  difficulty?: string | undefined;
  topics: string[];
  hints: string[];
  statement: string;
  followUp: string;
  /** The statement's sentences. */
  sentences: string[];
  constraints: string[];
  /** What is listed under "Note" after the examples. */
  notes: string[];
  examples: ExampleText[];
  code: CodeBlock[];
  /** Whether superscripts came as markup, so that none can have been lost. */
  keepsPowers: boolean;
}

interface Section {
  label: Label;
  marked: string[];
  plain: string[];
}

const AFTER_THE_PROBLEM: Label[] = ["clutter", "topics", "hint"];
const RULE = /^\s*(```.*|~~~.*|[-*_=]{3,}|Copy)\s*$/;

function toSections(lines: string[]): Section[] {
  const sections: Section[] = [{ label: "statement", marked: [], plain: [] }];
  const seen = new Set<Label>();
  for (const marked of lines) {
    for (const plain of splitAtLabels(plainLine(marked))) {
      const current = sections.at(-1) as Section;
      const isPastStatement = seen.has("input") || seen.has("constraints");
      const endsSection = isPastStatement && (marked === CODE_MARK || /^#{1,6} /.test(marked));
      const found = labelOf(plain) ?? (endsSection ? { label: "clutter" as const, rest: "" } : undefined);
      // Comments under a problem quote inputs and constraints of their own.
      const isQuoted = seen.has("constraints") && seen.has("output") && AFTER_THE_PROBLEM.includes(current.label);
      const opens = isPastStatement
        ? found && (!isQuoted || AFTER_THE_PROBLEM.includes(found.label))
        : found && ["example", "input", "constraints"].includes(found.label) && !/^for /i.test(plain);
      if (found && opens) {
        seen.add(found.label);
        sections.push({ label: found.label, marked: [found.rest], plain: [found.rest] });
      } else if (marked !== CODE_MARK) {
        current.marked.push(marked);
        current.plain.push(RULE.test(marked) ? "" : plain);
      }
    }
  }
  return sections;
}

/** One entry for each item or paragraph, however its lines were wrapped. */
function unwrapped(marked: string[]): string[] {
  const items: string[] = [];
  let last = "";
  for (const line of marked) {
    const plain = RULE.test(line) ? "" : plainLine(line).replace(BULLET, "");
    const isOpen = /(,|[<>=]| (and|or|of|the|in|to|is|are|a|an|that))$/.test(last);
    const isWrapped = last.length > 55 && /[\w)]$/.test(last) && /^[a-z]+ [a-z]/.test(plain) && !/[<>]=?/.test(last);
    if (/\b10$/.test(last) && /^\d\d?$/.test(plain)) items.push(`${items.pop()}^${plain}`);
    else if (plain && !BULLET.test(line) && (isOpen || isWrapped)) items.push(`${items.pop()} ${plain}`);
    else if (/[\p{L}<>]/u.test(plain)) items.push(plain);
    last = plain;
  }
  return items;
}

function sentencesOf(marked: string[]): string[] {
  return unwrapped(marked).flatMap((item) =>
    item.split(/(?<=[\w)\]'"][.?!])(?<!\b(?:i\.e|e\.g|etc)\.) +(?=[A-Za-z]|\((?!i\.e))/),
  );
}

/** A browser copies each paragraph or item as one line, and Markdown would run those together. */
function toMarkdown(lines: string[]): string {
  const isBreak = (at: number): boolean => /[.:?!]\s*$/.test(lines[at - 1] ?? "") && /^\w/.test(lines[at] ?? "");
  const spaced = lines.map((line, at) => (isBreak(at) && !BULLET.test(line) ? "\n" : "") + line.trimEnd());
  const text = spaced.join("\n").replace(/\n{3,}/g, "\n\n");
  return text.replace(/(\n+(```\w*|-{3,}))+\n*$/, (end) => (text.split("```").length % 2 === 0 ? "" : end)).trim();
}

function toExamples(sections: Section[]): ExampleText[] {
  return sections.flatMap(({ label, plain }, at) => {
    const [output, explanation] = [sections[at + 1], sections[at + 2]];
    if (label !== "input" || output?.label !== "output") return [];
    const text = (lines: string[] = []): string => lines.join("\n").trim();
    const explained = explanation?.label === "explanation" ? explanation.plain : [];
    return [{ input: text(plain), output: text(output.plain), explanation: text(explained) }];
  });
}

export async function readPage(pasted: string): Promise<Page> {
  const { lines, blocks } = splitCode(plainCharacters(isHtml(pasted) ? await htmlToMarkdown(pasted) : pasted));
  const sections = toSections(lines);
  const under = (label: Label): Section[] => sections.filter((section) => section.label === label);
  const linesUnder = (label: Label): string[] => under(label).flatMap(({ marked }) => [...marked, ""]);
  const { lines: statement, ...heading } = readHeading(linesUnder("statement"));
  const topics = under("topics").flatMap(({ plain }) => plain.flatMap((line) => line.split(/, */)));
  return {
    ...heading,
    topics: topics
      .filter((topic) => /^[A-Z][\w ()-]{1,30}$/.test(topic) && !/icon/i.test(topic))
      .map((topic) =>
        topic
          .toLowerCase()
          .replace(/[^a-z\d]+/g, "-")
          .replace(/-$/, ""),
      ),
    hints: under("hint")
      .map(({ plain }) => plain.join(" ").trim())
      .filter((hint) => hint.includes(" ") && !/lock icon/.test(hint)),
    statement: toMarkdown(statement),
    followUp: toMarkdown(linesUnder("follow-up")),
    // An "Example:" in the middle of a statement must not hide the promises after it.
    sentences: sentencesOf([...statement, ...linesUnder("example")]),
    constraints: sentencesOf(linesUnder("constraints")),
    notes: sentencesOf(linesUnder("note")),
    examples: toExamples(sections),
    code: blocks,
    keepsPowers: /<sup>/i.test(pasted),
  };
}
