import type { NodePicture, Picture, TitledPicture } from "../../problem/model/node-table.ts";
import { NO_NODE } from "../../problem/model/node-table.ts";
import { joinBlocks, printableLine } from "../../problem/model/text.ts";
import { listPictureLines, marked } from "./list-picture.ts";
import { widthOf } from "./width.ts";

/** Draws nodes in text. */

function labelOf({ labels, notes, differing = [] }: NodePicture, row: number): string {
  const label = marked({ label: labels[row] ?? "", differs: differing.includes(row) });
  return notes[row] ? `${label} (${notes[row]})` : label;
}

function chainLines(picture: NodePicture): string[] {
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

const blockWidth = ({ lines }: Block): number => widthOf(lines[0] ?? "");

function sideBySide(blocks: Block[]): string[] {
  const height = Math.max(...blocks.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, at) =>
    blocks.map((block) => block.lines[at] ?? " ".repeat(blockWidth(block))).join(" "),
  );
}

function treeBlock(picture: NodePicture, row: number): Block {
  const label = labelOf(picture, row);
  const children = Object.values(picture.links).flatMap((targets) => targets[row] ?? []);
  const middle = (label.length - 1) >> 1;
  if (children.every((child) => child === NO_NODE)) return { lines: [label], root: middle };
  // A missing child keeps its place, so that left and right can be told apart.
  const blocks = children.map((child) => (child === NO_NODE ? { lines: ["  "], root: 0 } : treeBlock(picture, child)));
  let offset = 0;
  const columns = blocks.map((block) => {
    offset += blockWidth(block) + 1;
    return offset - blockWidth(block) - 1 + block.root;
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

function graphLines(picture: NodePicture): string[] {
  const [targets = []] = Object.values(picture.links) as number[][][];
  return targets.map(
    (rows, row) => `${labelOf(picture, row)} — ${rows.map((other) => picture.labels[other]).join(", ")}`,
  );
}

function linesOf(picture: Picture): string[] {
  if (!("links" in picture)) return listPictureLines(picture);
  if (picture.layout === "tree") return treeBlock(picture, 0).lines;
  return picture.layout === "chain" ? chainLines(picture) : graphLines(picture);
}

function hasMarks(picture: Picture): boolean {
  if ("links" in picture) return (picture.differing ?? []).length > 0;
  const parts = "rows" in picture ? picture.rows.flat() : "edges" in picture ? picture.edges : picture.intervals;
  return parts.some(({ differs }) => differs);
}

const MAX_WIDTH = 76;

/** Beside one another where they fit, each under its title. One too wide for a terminal is left out. */
export function pictureLines(pictures: TitledPicture[] = []): string[] {
  const telling = pictures.filter(({ picture }) => !("links" in picture && picture.isPlain));
  const blocks = telling.map(({ title, picture }) => {
    const lines = [`${title}:`, ...linesOf(picture)].map(printableLine);
    const width = Math.max(...lines.map(widthOf));
    return { lines: lines.map((line) => line + " ".repeat(width + 3 - widthOf(line))), root: 0, picture };
  });
  const fitting = blocks.filter((block) => blockWidth(block) <= MAX_WIDTH + 3);
  const rows: (typeof blocks)[] = [];
  for (const block of fitting) {
    const joined = [...(rows.at(-1) ?? []), block];
    // Intervals share an axis, which shows only with one picture under another.
    const canJoin =
      joined.length > 1 &&
      joined.every(({ picture }) => picture.layout !== "intervals") &&
      joined.reduce((sum, one) => sum + blockWidth(one) + 1, 0) <= MAX_WIDTH + 4;
    if (canJoin) rows.at(-1)?.push(block);
    else rows.push([block]);
  }
  const legend = fitting.some(({ picture }) => hasMarks(picture)) ? [["[ ] marks what differs"]] : [];
  return joinBlocks([...rows.map(sideBySide), ...legend]).map((line) => line.trimEnd());
}
