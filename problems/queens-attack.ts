import type { Family, Random } from "kata-judge";

type Square = [row: number, column: number];
type Board = { n: number; k: number; r_q: number; c_q: number; obstacles: Square[] };

const DIRECTIONS = [-1, 0, 1]
  .flatMap((up) => [-1, 0, 1].map((across): Square => [up, across]))
  .filter(([up, across]) => up || across);
const LARGEST_DRAWN = 20;

/** Random obstacles on a large board almost never stand on a ray, so these are placed from the queen outward. */
function alongRays(random: Random, size: number, pickRays: (open: Square[]) => Square[], nudge: () => Square): Board {
  const n = Math.max(2, size);
  const [r_q, c_q] = [random.int(1, n), random.int(1, n)];
  const room = (position: number, step: number): number => (step > 0 ? n - position : step < 0 ? position - 1 : n);
  const reach = ([up, across]: Square): number => Math.min(room(r_q, up), room(c_q, across));
  const rays = pickRays(DIRECTIONS.filter((direction) => reach(direction) > 0));
  // Large boards keep the obstacles at a distance, or the nearest of so many would always touch the queen.
  const nearest = size > 20 ? random.float(0.2, 0.9) : 0;
  const obstacles = random
    .list(size > 100 ? size : random.int(1, size + 2), (): Square => {
      const ray = random.pick(rays);
      const distance = random.int(Math.max(1, reach(ray) * nearest), reach(ray));
      const [up, across] = nudge();
      return [r_q + ray[0] * distance + up, c_q + ray[1] * distance + across];
    })
    .filter(
      ([row, column]) => Math.min(row, column) >= 1 && Math.max(row, column) <= n && (row !== r_q || column !== c_q),
    );
  return { n, k: obstacles.length, r_q, c_q, obstacles };
}

export const families: Record<string, Family<Board>> = {
  "on-rays": (random, size) =>
    alongRays(
      random,
      size,
      (open) => open,
      () => [0, 0],
    ),
  "off-rays": (random, size) =>
    alongRays(
      random,
      size,
      (open) => open,
      () => random.pick(DIRECTIONS),
    ),
  "one-ray": (random, size) =>
    alongRays(
      random,
      size,
      (open) => [random.pick(open)],
      () => [0, 0],
    ),
};

export function draw({ n, r_q, c_q, obstacles }: Board): string | undefined {
  if (n > LARGEST_DRAWN) return undefined;
  const marks = new Map(obstacles.map((square) => [String(square), "#"])).set(String([r_q, c_q]), "Q");
  for (const [up, across] of DIRECTIONS) {
    for (let steps = 1; steps < n; steps++) {
      const square = String([r_q + up * steps, c_q + across * steps]);
      if (marks.has(square)) break;
      marks.set(square, "•");
    }
  }
  const numbers = Array.from({ length: n }, (_, index) => index + 1);
  const line = (row: number): string => numbers.map((column) => marks.get(String([row, column])) ?? "·").join(" ");
  return numbers
    .toReversed()
    .map((row) => `${String(row).padStart(String(n).length)}  ${line(row)}`)
    .join("\n");
}
