import type { Family, Random } from "kata-judge";

type Input = { arr: number[] };

const LARGEST = 1000;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Random lists almost never balance, so values are nudged until the sides of `point` differ by `gap`. */
function balancedAt(point: number, arr: number[], gap = 0): Input {
  let excess = sum(arr.slice(0, point)) - sum(arr.slice(point + 1)) - gap;
  for (const [index, value] of arr.entries()) {
    const side = Math.sign(point - index);
    const nudged = Math.max(-LARGEST, Math.min(LARGEST, value - side * excess));
    excess += side * (nudged - value);
    arr[index] = nudged;
  }
  return { arr };
}

function anyValues(random: Random, size: number): number[] {
  const reach = size > 100 ? LARGEST : random.pick([3, 20, LARGEST]);
  return random.list(size, () => random.int(-reach, reach));
}

/** Both sides add up to nearly the most that they can. */
function heavyValues(random: Random, size: number): number[] {
  const sign = random.pick([-1, 1]);
  return random.list(size, () => sign * random.int(LARGEST - 5, LARGEST));
}

export const families: Record<string, Family<Input>> = {
  balanced: (random, size) => balancedAt(random.int(0, size - 1), anyValues(random, size)),
  "at-an-end": (random, size) => balancedAt(size > 100 || random.bool() ? size - 1 : 0, anyValues(random, size)),
  heavy: (random, size) => balancedAt(size >> 1, heavyValues(random, size)),
  "off-by-one": (random, size) => balancedAt(size >> 1, heavyValues(random, size), random.pick([-1, 1])),
  "several-points": (random, size) => {
    const zeros = random.int(Math.min(size, 2), Math.min(size, 4));
    const side = anyValues(random, (size - zeros) >> 1);
    return { arr: [...side, ...random.list(zeros, () => 0), ...random.shuffle(side)] };
  },
};
