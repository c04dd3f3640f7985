import type { Family, Random } from "kata-judge";

type Input = { tasks: string[]; n: number };

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Up to `size` tasks, and an `n` near the one at which idle ticks begin. */
function nearlyFull(random: Random, size: number, count: (most: number) => number): Input {
  const kinds = random.shuffle(LETTERS).slice(0, random.int(1, Math.min(26, Math.ceil(size / 2))));
  const most = Math.floor(size / kinds.length);
  const tasks = kinds.flatMap((kind, at) => new Array<string>(at === 0 ? most : count(most)).fill(kind));
  return { tasks: random.shuffle(tasks), n: Math.max(0, Math.floor(tasks.length / most) + random.int(-2, 1)) };
}

// With a random `n`, the most frequent kind nearly always decides alone.
export const families: Record<string, Family<Input>> = {
  ties: (random, size) => nearlyFull(random, size, (most) => most - random.int(0, 1)),
  uneven: (random, size) => nearlyFull(random, size, (most) => random.int(1, most)),
};
