import type { Comparison } from "../../engine/timing/comparison.ts";
import { printableLine } from "../../problem/model/text.ts";
import {
  findingsOf,
  NUMERIC_COLUMNS,
  notesOf,
  settingWords,
  type Table,
  tablesOf,
  unrankedOf,
} from "../comparison-words.ts";

/** Leaves no markup, link, mention or list marker in a line of text. */
function plain(text: string): string {
  return printableLine(text)
    .replace(/[\\`*_[\]<>|~&$]|^[-+=]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/[@#]/g, "\\$&&#8203;")
    .trim();
}

function tableText({ caption, headings, rows }: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [
    `${plain(caption)}:`,
    "",
    line(headings),
    line(headings.map((_, column) => (NUMERIC_COLUMNS.includes(column) ? "--:" : "---"))),
    ...rows.map(({ cells }) => line(cells.map(plain))),
  ].join("\n");
}

export function markdownComparison(comparison: Comparison): string {
  const list = (items: string[]): string => items.map((item) => `- ${plain(item)}`).join("\n");
  const unranked = unrankedOf(comparison).map(({ name, reason }) => `${name}: ${reason}`);
  const blocks = [
    `### ${plain(comparison.title)}`,
    list(findingsOf(comparison)),
    ...comparison.warnings.map((warning) => `> **Warning:** ${plain(warning)}`),
    ...tablesOf(comparison).map(tableText),
    unranked.length > 0 ? `Not ranked:\n\n${list(unranked)}` : "",
    ...notesOf(comparison).map((note) => `Note on ${plain(note)}.`),
    `<sub>${plain(settingWords(comparison))}</sub>`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
