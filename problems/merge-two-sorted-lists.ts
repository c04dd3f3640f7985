import type { Family } from "kata-judge";

export const families: Record<string, Family<{ list1: number[]; list2: number[] }>> = {
  // One list ends before the other begins, or just where it does.
  apart(random, size) {
    const border = random.int(-100, 100);
    const sorted = (low: number, high: number): number[] =>
      random.list(random.pick([size, random.int(1, size)]), () => random.int(low, high)).sort((a, b) => a - b);
    const [list1, list2] = random.shuffle([sorted(-100, border), sorted(border, 100)]) as [number[], number[]];
    return { list1, list2 };
  },
};
