import type { VNode } from "preact";
import { Drawing } from "./drawing.tsx";
import type { Edge, Point } from "./layout.ts";

export interface NetworkNode extends Point {
  label: string;
  note?: string | undefined;
  differs?: boolean | undefined;
}

const RADIUS = 15;
const CHARACTER_WIDTH = 7.5;
const ARROW = 7;

export function halfWidth(label: string): number {
  return Math.max(RADIUS, (label.length * CHARACTER_WIDTH) / 2 + 7);
}

/** Where a line from the node's middle towards the point leaves it. */
function rim(node: NetworkNode, towards: Point): Point {
  const [dx, dy] = [towards.x - node.x, towards.y - node.y];
  const share = 1 / Math.hypot(dx / (halfWidth(node.label) + 2), dy / (RADIUS + 2));
  return { x: node.x + dx * share, y: node.y + dy * share };
}

interface Curve {
  path: string;
  head: string;
  middle: Point;
}

function curveOf(from: NetworkNode, to: NetworkNode, bend: number): Curve {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bowed = {
    x: (from.x + to.x) / 2 + (2 * bend * (to.y - from.y)) / length,
    y: (from.y + to.y) / 2 - (2 * bend * (to.x - from.x)) / length,
  };
  const lift = from.y + (bend < 0 ? 46 : -46);
  const [first, second] =
    from === to
      ? [
          { x: from.x + 26, y: lift },
          { x: from.x - 26, y: lift },
        ]
      : [bowed, bowed];
  const [start, end] = [rim(from, first), rim(to, second)];
  const angle = Math.atan2(end.y - second.y, end.x - second.x);
  const barb = (turn: number): string =>
    `${end.x - ARROW * Math.cos(angle + turn)},${end.y - ARROW * Math.sin(angle + turn)}`;
  const halfway = (axis: keyof Point): number => (start[axis] + 3 * first[axis] + 3 * second[axis] + end[axis]) / 8;
  return {
    path: `M${start.x},${start.y} C${first.x},${first.y} ${second.x},${second.y} ${end.x},${end.y}`,
    head: `${barb(0.45)} ${end.x},${end.y} ${barb(-0.45)}`,
    middle: { x: halfway("x"), y: halfway("y") },
  };
}

interface NetworkProps {
  nodes: NetworkNode[];
  edges: Edge[];
  isDirected: boolean;
}

/** Nodes that have been given their places, and the edges between them. */
export function Network({ nodes, edges, isDirected }: NetworkProps): VNode {
  const curves = edges.flatMap((edge) => {
    const [from, to] = [nodes[edge.from], nodes[edge.to]];
    return from && to ? [{ ...edge, ...curveOf(from, to, edge.bend ?? 0) }] : [];
  });
  const corners = [
    ...nodes.flatMap(({ x, y, label, note }) => {
      const half = Math.max(halfWidth(label), note ? halfWidth(note) : 0);
      return [
        { x: x - half, y: y - RADIUS },
        { x: x + half, y: y + RADIUS + (note ? 16 : 0) },
      ];
    }),
    ...curves.map(({ middle }) => middle),
  ];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 8, Math.min(...ys) - 8];
  const [width, height] = [Math.max(...xs) + 8 - left, Math.max(...ys) + 8 - top];
  const link = ({ from, to }: Edge): string => `${nodes[from]?.label} to ${nodes[to]?.label}`;
  const description = edges.length > 0 ? edges.map(link).join(", ") : nodes.map(({ label }) => label).join(", ");
  return (
    <Drawing description={description} box={[left, top, width, height]}>
      {curves.map(({ path, head, differs, isDashed }, index) => (
        <g key={index} class={`edge ${differs ? "differs" : ""}`}>
          <path d={path} stroke-dasharray={isDashed ? "4 3" : undefined} />
          {isDirected && <polygon points={head} />}
        </g>
      ))}
      {curves.map(
        ({ label, middle }, index) =>
          label && (
            <text key={index} class="weight" x={middle.x} y={middle.y}>
              {label}
            </text>
          ),
      )}
      {nodes.map(({ x, y, label, note, differs }, index) => (
        <g key={index} class={`node ${differs ? "differs" : ""} ${note ? "noted" : ""}`}>
          <rect x={x - halfWidth(label)} y={y - RADIUS} width={2 * halfWidth(label)} height={2 * RADIUS} rx={RADIUS} />
          <text x={x} y={y}>
            {label}
          </text>
          {note && (
            <text class="note" x={x} y={y + RADIUS + 10}>
              {note}
            </text>
          )}
        </g>
      ))}
    </Drawing>
  );
}
