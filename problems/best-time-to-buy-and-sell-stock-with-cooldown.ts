import type { Family } from "kata-judge";

export const families: Record<string, Family<{ prices: number[] }>> = {
  // Small dips in long rises, which it is often better to sit through.
  drifting(random, size) {
    let price = random.int(0, 500);
    const prices = random.list(size, () => {
      price = (price + random.int(-4, 7) + 1001) % 1001;
      return price;
    });
    return { prices };
  },
  // With a period of two, each trade rules out the next. With three, the profit is at its largest.
  "saw-tooth"(random, size) {
    const period = random.int(2, 3);
    return { prices: random.list(size, (day) => (day % period === 0 ? random.int(0, 50) : random.int(950, 1000))) };
  },
};
