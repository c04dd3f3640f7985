import type { CaseList, CaseText } from "../../features/run/cases.ts";
import { clip, formatCount, plural, printableLine } from "../../problem/model/text.ts";
import type { Paint } from "./paint.ts";
import { alignColumns } from "./width.ts";

export function terminalCases({ cases, notes }: CaseList, paint: Paint): string {
  const rows = cases.map(({ name, group, size, call, output }) => [
    printableLine(name) + (output === undefined ? paint.dim(" (unchecked)") : ""),
    printableLine(group),
    formatCount(size),
    clip(call, 70),
  ]);
  const headings = ["case", "group", "size", "input"].map((heading) => paint.dim(heading));
  const remarks = notes.map((note) => `${paint.dim(`note: ${printableLine(note)}`)}\n`).join("");
  return `${alignColumns([headings, ...rows], [2]).join("\n")}\n\n${plural(cases.length, "case")}\n${remarks}`;
}

export function terminalCaseText({ name, suffix, text }: CaseText): string {
  return `==> ${printableLine(name)}${suffix} <==\n${text}`;
}
