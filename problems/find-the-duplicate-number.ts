import type { Family, Random } from "kata-judge";

type Values = { nums: number[] };

export function valid({ nums }: Values): true | string {
  const seen = new Uint8Array(nums.length);
  let repeated = 0;
  for (const value of nums) {
    if (seen[value] && repeated > 0 && value !== repeated) return "more than one value repeats";
    if (seen[value]) repeated = value;
    seen[value] = 1;
  }
  return true;
}

/** The values 1 to n in random order, for a list of about `size`. */
function shuffled(random: Random, size: number): number[] {
  const n = Math.max(1, size - 1);
  return random.distinct(n, 1, n);
}

// In a random list, many values repeat.
export const families: Record<string, Family<Values>> = {
  twice(random, size) {
    const values = shuffled(random, size);
    const repeated = random.pick([1, values.length, random.pick(values), random.pick(values)]);
    return { nums: values.toSpliced(random.int(0, values.length), 0, repeated) };
  },
  "many-times"(random, size) {
    const values = shuffled(random, size);
    const repeated = random.pick(values);
    const share = random.pick([2 / size, 0.3, 0.7]);
    return { nums: random.shuffle([repeated, ...values.map((value) => (random.bool(share) ? repeated : value))]) };
  },
  // Comparing all pairs from the front finds these two last.
  "both-at-the-end"(random, size) {
    const values = shuffled(random, size);
    return { nums: [...values, values.at(-1) as number] };
  },
  // The walk from index 0 passes through every index, so the cycle or the way to it is long.
  "one-long-walk"(random, size) {
    const walk = shuffled(random, size);
    const nums = random.list(walk.length + 1, () => 0);
    const entrance = random.pick([walk[0], walk.at(-1), random.pick(walk)]) as number;
    for (const [step, index] of [0, ...walk].entries()) nums[index] = walk[step] ?? entrance;
    return { nums };
  },
};
