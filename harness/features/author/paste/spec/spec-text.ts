import { joinBlocks } from "../../../../problem/model/text.ts";
import type { Unresolved } from "../doubts.ts";
import type { Page } from "../page/page.ts";
import type { PastedCase } from "../signature/pasted-task.ts";
import { comment, entry, flow, prose } from "./yaml-text.ts";

export interface SpecParts {
  page: Page;
  title: string;
  statement: string;
  task: string[];
  cases: PastedCase[];
  understood: string[];
  unresolved: Unresolved[];
  notes: string[];
  /** Left out where inputs cannot be generated. */
  generation?: { reference?: string | undefined } | undefined;
}

function exampleLines({ input, output, explanation }: PastedCase): string[] {
  return [
    `  - input: ${flow(input, true)}`,
    `    output: ${flow(output, true)}`,
    ...prose("explanation", explanation, "    "),
  ];
}

function unresolvedLines(unresolved: Unresolved[]): string[] {
  if (unresolved.length === 0) return [];
  return [
    comment("These are not enforced, so a generated input may break them, and a failure on one says so."),
    comment("Remove each entry once it is dealt with."),
    "unresolved:",
    ...unresolved.flatMap(({ text, reason, help }) => [
      comment(text, "  "),
      comment(`  ${reason}; ${help}`, "  "),
      `  - ${flow(text, true)}`,
    ]),
  ];
}

export function specText(parts: SpecParts): string {
  const { page, understood, generation } = parts;
  const referenceHelp = comment(
    "To have generated answers checked, name a right solution, however slow: `reference: brute.py`.",
  );
  const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
  const blocks = [
    [
      "format: 1",
      `title: ${flow(parts.title, true)}`,
      ...entry("difficulty", page.difficulty),
      ...entry("topics", some(page.topics)),
      ...prose("statement", parts.statement),
      ...entry("hints", some(page.hints)),
    ],
    parts.notes.map((note) => comment(`Note: ${note}.`)),
    [
      ...(understood.length > 0 ? [comment("Made from:"), ...understood.map((text) => comment(`  ${text}`))] : []),
      ...parts.task,
    ],
    unresolvedLines(parts.unresolved),
    ["examples:", ...parts.cases.flatMap(exampleLines)],
    generation
      ? ["generate: true", ...(generation.reference ? entry("reference", generation.reference) : [referenceHelp])]
      : [],
  ];
  return `${joinBlocks(blocks).join("\n")}\n`;
}
