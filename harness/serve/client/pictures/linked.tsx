import type { VNode } from "preact";
import type { NodePicture } from "../../../problem/model/node-table.ts";
import { NO_NODE } from "../../../problem/model/node-table.ts";
import type { EdgesPicture } from "../../../problem/model/picture.ts";
import type { Edge, Point } from "./layout.ts";
import { graphLayout, rowLayout, treeLayout } from "./layout.ts";
import { halfWidth, Network } from "./network.tsx";

function stepFor(labels: string[], gap: number): number {
  return 2 * Math.max(...labels.map(halfWidth)) + gap;
}

/** Edges between the same two nodes bow apart, so that each can be seen. */
function withTwinsApart(edges: Edge[]): Edge[] {
  const pairOf = ({ from, to }: Edge): string => [from, to].sort().join();
  return edges.map((edge) => {
    const twins = edges.filter((other) => pairOf(other) === pairOf(edge));
    return { ...edge, bend: 16 * (twins.indexOf(edge) - (twins.length - 1) / 2) * (edge.from <= edge.to ? 1 : -1) };
  });
}

function linksOf({ links }: NodePicture): (Edge & { name: string })[] {
  return Object.entries(links).flatMap(([name, column]) =>
    column.flatMap((targets, from) => [targets].flat().flatMap((to) => (to === NO_NODE ? [] : [{ from, to, name }]))),
  );
}

function arranged(picture: NodePicture): { points: Point[]; edges: Edge[] } {
  const { layout, labels, links } = picture;
  const edges = linksOf(picture);
  if (layout === "tree") {
    const childrenOf = labels.map((_, row) => Object.values(links).flatMap((column) => column[row] ?? []));
    // A note stands under its node, where the edges leave it.
    const hasNotes = Object.keys(picture.notes).length > 0;
    return { points: treeLayout(childrenOf, stepFor(labels, hasNotes ? 44 : 14), hasNotes ? 66 : 54), edges };
  }
  if (layout === "graph") {
    const once = edges.filter(
      ({ from, to }) => from <= to || !edges.some((other) => other.from === to && other.to === from),
    );
    return { points: graphLayout(labels.length, once, stepFor(labels, 46)), edges: once };
  }
  // A cycle passes under the row, and any other link over it.
  const bowed = edges.map(({ from, to, name }) => {
    const bend = 16 + 5 * Math.abs(to - from);
    if (name === "next") return { from, to, bend: to === from + 1 ? 0 : from === to ? -bend : bend };
    return { from, to, bend: to >= from ? bend : -bend - 6, isDashed: true };
  });
  return { points: rowLayout(labels.length, stepFor(labels, 28)), edges: bowed };
}

/** A linked list, a tree or a graph of nodes. */
export function LinkedNodes({ picture }: { picture: NodePicture }): VNode {
  const { labels, notes, differing = [], layout } = picture;
  const { points, edges } = arranged(picture);
  const nodes = points.map((point, row) => ({
    ...point,
    label: labels[row] ?? "",
    note: notes[row],
    differs: differing.includes(row),
  }));
  return <Network nodes={nodes} edges={edges} isDirected={layout === "chain"} />;
}

export function ListedEdges({ picture: { nodes, edges, isDirected } }: { picture: EdgesPicture }): VNode {
  const step = stepFor(nodes, edges.some(({ label }) => label) ? 66 : 46);
  const placed = graphLayout(nodes.length, edges, step).map((point, row) => ({ ...point, label: nodes[row] ?? "" }));
  return <Network nodes={placed} edges={withTwinsApart(edges)} isDirected={isDirected} />;
}
