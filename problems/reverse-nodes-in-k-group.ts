import type { Family } from "kata-judge";

export const families: Record<string, Family<{ head: number[]; k: number }>> = {
  // A random `k` makes only one or two groups. The last group here is whole, a single node, or one node short.
  "many-groups"(random, size) {
    const k = random.int(Math.min(2, size), Math.ceil(Math.sqrt(size)));
    const length = size - (size % k) + random.pick([-1, 0, 0, 1]);
    return { head: random.list(Math.max(k, Math.min(size, length)), () => random.int(0, 1000)), k };
  },
};
