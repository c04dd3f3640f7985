import type { Family } from "kata-judge";

const HIGHEST = 10_000;

// In a long random list the answer is nearly always the whole range of prices.
export const families: Record<string, Family<{ prices: number[] }>> = {
  // New lows keep coming, and the best trade may be anywhere.
  "rough-decline"(random, size) {
    const [fall, noise] = [Math.min(9000, 2 * size), random.pick([5, 1000])];
    return { prices: random.list(size, (day) => Math.round(fall * (1 - day / size)) + random.int(0, noise)) };
  },
  // The only gain takes from the first day to the last.
  "whole-span"(random, size) {
    const low = random.pick([0, random.int(0, HIGHEST - 20)]);
    const price = (day: number): number => (day === 0 ? 0 : day === size - 1 ? 20 : random.int(1, 19));
    return { prices: random.list(size, (day) => low + price(day)) };
  },
  wandering(random, size) {
    let price = random.pick([3, HIGHEST / 2]);
    const prices = random.list(size, () => {
      price = Math.max(0, Math.min(HIGHEST, price + random.int(-4, 4)));
      return price;
    });
    return { prices };
  },
};
