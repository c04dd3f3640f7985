/** A problem's own drawing, read as squares. */
export interface Board {
  rows: { label: string; squares: string[] }[];
  columnLabels: string[];
  legend: string;
}

const ROW = /^(?: *(\w+) {2})?(\S(?: \S)*)$/u;
const FOOT = /^ +(\w(?: \w)*)(?: {3,}(.*))?$/u;

/**
 * Undefined unless the drawing is rows of equally many characters with a space between them. A row may have a label
 * before it, and an indented last line may label the columns and end in a legend.
 */
export function boardOf(drawing: string): Board | undefined {
  const lines = drawing.trimEnd().split("\n");
  const foot = FOOT.exec(lines.at(-1) ?? "");
  const rows = (foot ? lines.slice(0, -1) : lines).map((line) => {
    const [, label = "", squares] = ROW.exec(line) ?? [];
    return { label, squares: squares?.split(" ") ?? [] };
  });
  const columnLabels = foot?.[1]?.split(" ") ?? [];
  const widths = new Set([...rows.map(({ squares }) => squares.length), ...(foot ? [columnLabels.length] : [])]);
  if (rows.length === 0 || widths.size !== 1 || widths.has(0)) return undefined;
  return { rows, columnLabels, legend: foot?.[2] ?? "" };
}
