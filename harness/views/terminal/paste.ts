import type { WrittenPaste } from "../../features/author/from-paste.ts";
import { shortPath } from "../../problem/model/path.ts";
import { joinBlocks, plural, printableLine } from "../../problem/model/text.ts";
import type { Paint } from "./paint.ts";

export function terminalPaste(pasted: WrittenPaste, paint: Paint): string {
  const { id, files, title, signature, exampleCount, understood, unresolved, notes, hasReference } = pasted;
  const summary = `${title}: ${signature}, ${plural(exampleCount, "example")}, ${plural(understood.length, "constraint")} understood`;
  const doubts = unresolved.flatMap(({ text, reason }) => [
    `  ${paint.yellow("?")} ${printableLine(text)}`,
    paint.dim(`    ${printableLine(reason)}`),
  ]);
  const warning = `${plural(unresolved.length, "constraint")} unresolved. A generated failure may be due to ${unresolved.length === 1 ? "it" : "one"}, and will say so:`;
  const unchecked = "With no reference, generated cases check only time, memory and crashes.";
  const blocks = [
    files.map((file) => `wrote ${printableLine(shortPath(file))}`),
    [printableLine(summary), ...notes.map((note) => `  ${paint.yellow("note:")} ${printableLine(note)}`)],
    doubts.length > 0 ? [warning, ...doubts] : [],
    [...(hasReference ? [] : [unchecked]), `Solve it with: kata start ${id}`],
  ];
  return `${joinBlocks(blocks).join("\n")}\n`;
}
