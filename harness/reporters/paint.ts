import picocolors from "picocolors";

export type Paint = ReturnType<typeof picocolors.createColors>;

export function paintWith(colour: boolean): Paint {
  return picocolors.createColors(colour);
}

export const NO_PAINT: Paint = paintWith(false);

/** The columns that a text takes, less its colour codes. */
export function widthOf(text: string): number {
  return [
    ...text
      .split("\u001b")
      .map((part, index) => (index === 0 ? part : part.slice(part.indexOf("m") + 1)))
      .join(""),
  ].length;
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
