import type { Family } from "kata-judge";

const TALLEST = 10_000;

// Among random walls the best tank is nearly the widest, and most walls can be passed over at a glance.
export const families: Record<string, Family<{ height: number[] }>> = {
  hill(random, size) {
    const [top, peak] = [Math.min(TALLEST, size), random.float(0.3, 0.7) * size];
    const share = (index: number): number => Math.min(index / peak, (size - index) / (size - peak));
    return { height: random.list(size, (index) => Math.round(top * share(index))) };
  },
  slope(random, size) {
    const height = random.list(size, (index) => Math.ceil((Math.min(TALLEST, size) * (index + 1)) / size));
    return { height: random.bool() ? height : height.reverse() };
  },
  // A deep, narrow tank somewhere inside, which about matches the wide and shallow one.
  "two-towers"(random, size) {
    const width = Math.min(size - 1, random.int(1, 2) * Math.ceil(size / 5000));
    const left = random.int(0, size - 1 - width);
    const tower = Math.min(TALLEST, Math.ceil((random.float(2, 5) * size) / Math.max(1, width)));
    return {
      height: random.list(size, (index) => (index === left || index === left + width ? tower : random.int(0, 3))),
    };
  },
};
