import type { Picture, TitledPicture } from "../../problem/model/node-table.ts";
import { NO_NODE } from "../../problem/model/node-table.ts";
import { printableLine } from "../../problem/model/text.ts";

/** Draws nodes in text. */

function labelOf({ labels, notes }: Picture, row: number): string {
  return notes[row] ? `${labels[row]} (${notes[row]})` : (labels[row] ?? "");
}

function chainLines(picture: Picture): string[] {
  const { next = [], ...others } = picture.links;
  const nodeAt = (row: number): string => `${picture.labels[row]} at index ${row}`;
  const last = next.at(-1) as number;
  const row = [...picture.labels.keys()].map((at) => labelOf(picture, at)).join(" → ");
  const crossLinks = Object.entries(others).flatMap(([name, targets]) =>
    targets.flatMap((to, from) => (to === NO_NODE ? [] : [`${name} of ${nodeAt(from)} → ${nodeAt(to as number)}`])),
  );
  return [last === NO_NODE ? row : `${row} → back to ${nodeAt(last)}`, ...crossLinks];
}

/** Rows of equal width, and the column of the root. */
interface Block {
  lines: string[];
  root: number;
}

const widthOf = ({ lines }: Block): number => lines[0]?.length ?? 0;

function sideBySide(blocks: Block[]): string[] {
  const height = Math.max(...blocks.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, at) =>
    blocks.map((block) => block.lines[at] ?? " ".repeat(widthOf(block))).join(" "),
  );
}

function treeBlock(picture: Picture, row: number): Block {
  const label = labelOf(picture, row);
  const children = Object.values(picture.links).flatMap((targets) => targets[row] ?? []);
  const middle = (label.length - 1) >> 1;
  if (children.every((child) => child === NO_NODE)) return { lines: [label], root: middle };
  // A missing child keeps its place, so that left and right can be told apart.
  const blocks = children.map((child) => (child === NO_NODE ? { lines: ["  "], root: 0 } : treeBlock(picture, child)));
  let offset = 0;
  const columns = blocks.map((block) => {
    offset += widthOf(block) + 1;
    return offset - widthOf(block) - 1 + block.root;
  });
  const root = ((columns[0] ?? 0) + (columns.at(-1) ?? 0) + 1) >> 1;
  const downs = columns.filter((_, at) => children[at] !== NO_NODE);
  const [from, to] = [Math.min(root, ...downs), Math.max(root, ...downs)];
  const joint = (column: number): string => {
    if (column < from || column > to) return " ";
    const [isUp, isDown] = [column === root, downs.includes(column)];
    const shapes = from === to ? "││││" : column === from ? "─┌└├" : column === to ? "─┐┘┤" : "─┬┴┼";
    return shapes.charAt(2 * Number(isUp) + Number(isDown));
  };
  const indent = Math.max(0, middle - root);
  const below = [Array.from({ length: to + 1 }, (_, column) => joint(column)).join(""), ...sideBySide(blocks)];
  const lines = [" ".repeat(root + indent - middle) + label, ...below.map((line) => " ".repeat(indent) + line)];
  const width = Math.max(...lines.map(({ length }) => length));
  return { lines: lines.map((line) => line.padEnd(width)), root: root + indent };
}

function graphLines(picture: Picture): string[] {
  const [targets = []] = Object.values(picture.links) as number[][][];
  return targets.map(
    (rows, row) => `${labelOf(picture, row)} — ${rows.map((other) => picture.labels[other]).join(", ")}`,
  );
}

function linesOf(picture: Picture): string[] {
  if (picture.layout === "tree") return treeBlock(picture, 0).lines;
  return picture.layout === "chain" ? chainLines(picture) : graphLines(picture);
}

const MAX_WIDTH = 76;

/** Beside one another where they fit, each under its title. One too wide for a terminal is left out. */
export function pictureLines(pictures: TitledPicture[] = []): string[] {
  const blocks = pictures.map(({ title, picture }): Block => {
    const lines = [`${title}:`, ...linesOf(picture)].map(printableLine);
    const width = Math.max(...lines.map(({ length }) => length));
    return { lines: lines.map((line) => line.padEnd(width + 3)), root: 0 };
  });
  const rows: Block[][] = [];
  for (const block of blocks.filter((one) => widthOf(one) <= MAX_WIDTH + 3)) {
    const last = rows.at(-1);
    if (last && [...last, block].reduce((sum, one) => sum + widthOf(one) + 1, 0) <= MAX_WIDTH + 4) last.push(block);
    else rows.push([block]);
  }
  return rows.flatMap((row, index) => [...(index > 0 ? [""] : []), ...sideBySide(row)]).map((line) => line.trimEnd());
}
