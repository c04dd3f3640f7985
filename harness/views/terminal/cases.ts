import type { CaseList, CaseText } from "../../features/run/cases.ts";
import { clip, formatCount, plural, printableLine } from "../../problem/model/text.ts";
import type { Paint } from "./paint.ts";
import { alignColumns } from "./width.ts";

export function terminalCases({ cases }: CaseList, paint: Paint): string {
  const rows = cases.map(({ name, group, size, call }) => [
    printableLine(name),
    printableLine(group),
    formatCount(size),
    clip(call, 70),
  ]);
  const headings = ["case", "group", "size", "input"].map((heading) => paint.dim(heading));
  return `${alignColumns([headings, ...rows], [2]).join("\n")}\n\n${plural(cases.length, "case")}\n`;
}

export function terminalCaseText({ name, suffix, text }: CaseText): string {
  return `==> ${printableLine(name)}${suffix} <==\n${text}`;
}
