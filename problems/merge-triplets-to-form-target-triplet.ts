import type { Family, Random } from "kata-judge";

type Input = { triplets: number[][]; target: number[] };

/** Each of `positions` is matched by one safe triplet. Every other match comes with a number that is just too large. */
function planted(random: Random, size: number, positions: number[]): Input {
  const top = random.pick([3, 9, 999]);
  const target = random.list(3, () => random.int(2, top));
  const below = (): number[] => target.map((goal) => random.int(1, goal - 1));
  const matching = (position: number): number[] => below().with(position, target[position] as number);
  const spoilt = (): number[] => {
    const position = random.int(0, 2);
    const triplet = random.bool(0.5) ? [...target] : matching(random.int(0, 2));
    return triplet.with(position, (target[position] as number) + 1);
  };
  const others = random.list(Math.max(0, size - positions.length), () => (random.bool(0.5) ? below() : spoilt()));
  const all = [...others, ...positions.map(matching)];
  return { triplets: random.bool(0.3) ? all : random.shuffle(all), target };
}

export const families: Record<string, Family<Input>> = {
  "needs-three": (random, size) => planted(random, size, [0, 1, 2]),
  "one-position-short": (random, size) => {
    const [first, second] = random.distinct(2, 0, 2) as [number, number];
    return planted(random, size, [first, second, second]);
  },
};
