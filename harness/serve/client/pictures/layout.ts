import { NO_NODE } from "../../../problem/model/node-table.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Edge {
  from: number;
  to: number;
  label?: string;
  differs?: boolean;
  /** How far it bows to one side, in pixels. */
  bend?: number;
  isDashed?: boolean;
}

const SETTLING_ROUNDS = 150;

export function rowLayout(count: number, step: number): Point[] {
  return Array.from({ length: count }, (_, index) => ({ x: index * step, y: 0 }));
}

/** Each node stands over the middle of its children. A missing child keeps a place, so that left and right differ. */
export function treeLayout(childrenOf: number[][], step: number, level: number): Point[] {
  const points = childrenOf.map(() => ({ x: 0, y: 0 }));
  let nextLeaf = 0;
  const place = (node: number, depth: number): number => {
    const children = childrenOf[node] ?? [];
    const below = children.some((child) => child !== NO_NODE) ? children.map((child) => place(child, depth + 1)) : [];
    const x = below.length > 0 ? ((below[0] ?? 0) + (below.at(-1) ?? 0)) / 2 : step * nextLeaf++;
    if (node !== NO_NODE) points[node] = { x, y: depth * level };
    return x;
  };
  place(0, 0);
  return points;
}

/** The fewest edges between each two nodes. Nodes with no path between them count as a little apart. */
function hopsBetween(count: number, edges: Edge[]): (one: number, other: number) => number {
  const hops = new Map<number, number>();
  const at = (one: number, other: number): number => (one === other ? 0 : (hops.get(one * count + other) ?? count));
  for (const { from, to } of edges) hops.set(from * count + to, 1).set(to * count + from, 1);
  for (let via = 0; via < count; via++)
    for (let one = 0; one < count; one++)
      for (let other = 0; other < count; other++)
        hops.set(one * count + other, Math.min(at(one, other), at(one, via) + at(via, other)));
  return (one, other) => (at(one, other) < count ? at(one, other) : Math.max(1.2, Math.sqrt(count) / 1.5));
}

/** Starts from a circle, and moves each node to where its distances to the others best match their hops. */
export function graphLayout(count: number, edges: Edge[], step: number): Point[] {
  const hops = hopsBetween(count, edges);
  const points = Array.from({ length: count }, (_, index) => {
    const angle = Math.PI + (2 * Math.PI * index) / count;
    return { x: step * Math.cos(angle), y: step * Math.sin(angle) };
  });
  for (let round = 0; round < SETTLING_ROUNDS && count > 1; round++) {
    for (const [index, point] of points.entries()) {
      const sum = { x: 0, y: 0, weight: 0 };
      for (const [otherIndex, other] of points.entries()) {
        if (other === point) continue;
        const apart = hops(index, otherIndex);
        const reach = (apart * step) / (Math.hypot(point.x - other.x, point.y - other.y) || 1);
        sum.x += (other.x + reach * (point.x - other.x)) / apart ** 2;
        sum.y += (other.y + reach * (point.y - other.y)) / apart ** 2;
        sum.weight += 1 / apart ** 2;
      }
      Object.assign(point, { x: sum.x / sum.weight, y: sum.y / sum.weight });
    }
  }
  return rotatedToWidest(points);
}

/** Turned so that its longest extent is level, since a page has more room across than down. */
function rotatedToWidest(points: Point[]): Point[] {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = mean(({ x, y }) => (x - midX) * (y - midY));
  const angle =
    Math.atan2(
      2 * skew,
      mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  return points.map(({ x, y }) => ({
    x: x * Math.cos(angle) + y * Math.sin(angle),
    y: y * Math.cos(angle) - x * Math.sin(angle),
  }));
}
