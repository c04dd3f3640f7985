import type { Family } from "kata-judge";

type Call = [name: string, ...values: (number | number[])[]];

export const families: Record<string, Family<{ calls: Call[] }>> = {
  "one-short"(random, size) {
    const reach = random.pick([3, 10_000]);
    const value = (): number => random.int(-reach, reach);
    const nums = random.list(random.int(0, size), value);
    return { calls: [["KthLargest", nums.length + 1, nums], ...random.list(size, (): Call => ["add", value()])] };
  },
  // Random numbers soon stop reaching the top k. These go on changing the answer.
  rising(random, size) {
    const nums = random.list(random.int(1, size), () => random.int(-size, 0));
    const adds = random.list(size, (index): Call => ["add", index - random.int(0, 5)]);
    return { calls: [["KthLargest", random.int(1, nums.length), nums], ...adds] };
  },
};
