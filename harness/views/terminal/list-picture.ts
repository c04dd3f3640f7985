import type {
  EdgesPicture,
  GridPicture,
  IntervalsPicture,
  Labelled,
  ListPicture,
} from "../../problem/model/picture.ts";
import { widthOf } from "./width.ts";

/** The most steps on an axis that is to scale. A longer one keeps only the order of the ends. */
const MAX_STEPS = 24;

export function marked({ label, differs }: Labelled): string {
  return differs ? `[${label}]` : label;
}

/** Where any cell is marked, every cell leaves room for the brackets, so that columns stay straight. */
function gridLines({ rows }: GridPicture): string[] {
  const width = Math.max(...rows.flat().map(({ label }) => widthOf(label)));
  const hasMarks = rows.flat().some(({ differs }) => differs);
  const cellText = (cell: Labelled): string =>
    " ".repeat(width - widthOf(cell.label)) + (hasMarks && !cell.differs ? ` ${cell.label} ` : marked(cell));
  return rows.map((row) => row.map(cellText).join(hasMarks ? "" : " "));
}

function intervalLines({ stops, intervals }: IntervalsPicture): string[] {
  const [first = 0] = stops;
  const isToScale = stops.every(Number.isInteger) && (stops.at(-1) ?? 0) - first <= MAX_STEPS;
  const step = stops.length > MAX_STEPS + 1 ? 1 : 2;
  const columnOf = (end: number): number => step * (isToScale ? end - first : stops.indexOf(end));
  return intervals.map((interval) => {
    const [from, to] = [columnOf(interval.from), columnOf(interval.to)];
    const stroke = "─".repeat(Math.max(0, Math.abs(to - from) - 1));
    const bar = from === to ? "│" : from < to ? `├${stroke}┤` : `◄${stroke}┤`;
    const line = (" ".repeat(Math.min(from, to)) + bar).padEnd(columnOf(stops.at(-1) ?? 0) + 1);
    return `${line}  ${interval.differs ? "" : " "}${marked(interval)}`;
  });
}

/** A line for each node that an edge leaves. An edge with no direction leaves both its ends. */
function edgeLines({ isDirected, nodes, edges }: EdgesPicture): string[] {
  const width = Math.max(...nodes.map(widthOf));
  return nodes.flatMap((node, at) => {
    const targets = edges.flatMap(({ from, to, label, differs }) => {
      const target = from === at ? to : !isDirected && to === at ? from : undefined;
      return target === undefined ? [] : [marked({ label: `${nodes[target]}${label && ` (${label})`}`, differs })];
    });
    const name = " ".repeat(width - widthOf(node)) + node;
    if (targets.length > 0) return [`${name} ${isDirected ? "→" : "—"} ${targets.join(", ")}`];
    return edges.some(({ to }) => to === at) ? [] : [name];
  });
}

export function listPictureLines(picture: ListPicture): string[] {
  if (picture.layout === "grid") return gridLines(picture);
  return picture.layout === "intervals" ? intervalLines(picture) : edgeLines(picture);
}
