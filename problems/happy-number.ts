import type { Family } from "kata-judge";

const step = (n: number): number => [...String(n)].reduce((sum, digit) => sum + Number(digit) ** 2, 0);

/** The steps to 1, or -1 if the walk enters the only other cycle, which holds 4. */
function stepsToOne(n: number): number {
  let steps = 0;
  for (let at = n; at !== 1; at = step(at), steps++) if (at === 4) return -1;
  return steps;
}

// Only about one number in seven is happy.
export const families: Record<string, Family<{ n: number }>> = {
  happy(random) {
    const highest = random.pick([1000, 10 ** 6, 2 ** 31 - 1]);
    const drawn = random.list(random.pick([10, 200]), () => random.int(1, highest));
    return { n: drawn.reduce((best, n) => (stepsToOne(n) > stepsToOne(best) ? n : best)) };
  },
  // Zeros and ones give a sum of one digit, such as the happy 7.
  "low-digits": (random) => ({ n: Number(`1${random.string(random.int(5, 9), random.pick(["1", "0111", "0012"]))}`) }),
  "high-digits": (random) => ({ n: Number(`1${random.string(9, "7899")}`) }),
};
