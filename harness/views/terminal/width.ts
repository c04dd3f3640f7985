const ESCAPE = "\u001b";
export const COLOUR_CODE: RegExp = new RegExp(`${ESCAPE}\\[[\\d;]*m`, "g");
const UNITS = new RegExp(`${COLOUR_CODE.source}|.`, "gsu");
const WIDE = /[\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/u;

/** Of one unit. */
export function columnsOf(unit: string): number {
  if (unit < "\u0300") return unit.startsWith(ESCAPE) ? 0 : 1;
  return /\p{Mark}/u.test(unit) ? 0 : WIDE.test(unit) ? 2 : 1;
}

/** The characters and colour codes of a painted text. */
export function unitsOf(text: string): string[] {
  return text.match(UNITS) ?? [];
}

/** The columns that a painted text takes in a terminal. */
export function widthOf(text: string): number {
  return unitsOf(text).reduce((sum, unit) => sum + columnsOf(unit), 0);
}

/** Aligns cells that may be painted. Columns whose index is in `right` are aligned to the right. */
export function alignColumns(rows: string[][], right: number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  const pad = (cell: string, column: number): string => {
    const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return right.includes(column) ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
