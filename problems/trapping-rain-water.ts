import type { Family, Random } from "kata-judge";

type Input = { height: number[] };

const TALLEST = 100_000;
const LARGEST_DRAWN = 20;

const topFor = (random: Random, size: number): number => (size > 20 ? TALLEST : random.pick([5, 9, TALLEST]));

/** `profile` gives a share of the greatest height, for a place from -1 at the left end to 1 at the right. */
function landscape(random: Random, size: number, profile: (place: number, index: number) => number): Input {
  const top = topFor(random, size);
  return { height: random.list(size, (index) => Math.round(top * profile((2 * index) / (size - 1 || 1) - 1, index))) };
}

export const families: Record<string, Family<Input>> = {
  // At full size this is the largest answer, just short of two billion.
  tank: (random, size) => landscape(random, size, (place) => (Math.abs(place) === 1 ? 1 : 0)),
  valley: (random, size) => {
    const [left, right] = [random.float(0.5, 1), random.float(0.5, 1)];
    return landscape(random, size, (place) => Math.max(-place * left, place * right));
  },
  "rough-hill": (random, size) => landscape(random, size, (place) => (1 - 0.9 * Math.abs(place)) * random()),
  // Every tooth is lower than the last, so none finds a wall as tall as itself on one side.
  "sloping-comb": (random, size) => {
    const tilt = random.pick([-0.45, 0.45]);
    return landscape(random, size, (place, index) => (index % 2 === 0 ? 0.55 + tilt * place : 0));
  },
  // Every column waits for the wall at the end.
  "slope-to-wall": (random, size) => landscape(random, size, (place) => (place === 1 ? 1 : (1 - place) / 2)),
};

export function draw({ height }: Input): string | undefined {
  const top = Math.max(...height);
  if (top === 0 || Math.max(top, height.length) > LARGEST_DRAWN) return undefined;
  const slice = (level: number): string => {
    const solid = height.map((column) => column >= level);
    const isWet = (index: number): boolean => index > solid.indexOf(true) && index < solid.lastIndexOf(true);
    return solid.map((isSolid, index) => (isSolid ? "#" : isWet(index) ? "~" : "·")).join(" ");
  };
  return Array.from({ length: top }, (_, row) => slice(top - row)).join("\n");
}
