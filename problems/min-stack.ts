import type { Family } from "kata-judge";

type Call = [name: string, ...values: number[]];

const [LOWEST, HIGHEST] = [-(2 ** 31), 2 ** 31 - 1];

/** Pushes every value, then pops them all and asks for the minimum on the way down. */
function fillAndDrain(values: number[]): { calls: Call[] } {
  const drain = values.flatMap((): Call[] => [["getMin"], ["pop"]]);
  return { calls: [["MinStack"], ...values.map((value): Call => ["push", value]), ...drain] };
}

export const families: Record<string, Family<{ calls: Call[] }>> = {
  // The minimum of random values soon stops changing. These keep sinking, with many ties.
  sinking(random, size) {
    let level = random.pick([5, 1000, HIGHEST - 2]);
    const values = random.list(Math.max(1, Math.floor(size / 3)), () => {
      level -= random.int(0, 1);
      return level + random.pick([0, 0, 2]);
    });
    return fillAndDrain(values);
  },
  extremes: (random, size) =>
    fillAndDrain(
      random.list(Math.max(1, Math.floor(size / 3)), () =>
        random.pick([LOWEST, LOWEST + 1, -1, 0, HIGHEST - 1, HIGHEST, HIGHEST]),
      ),
    ),
  "deep-queries": (random, size) => ({
    calls: [
      ["MinStack"],
      ...random.list(size, (index): Call => (index < size / 2 ? ["push", random.int(-size, size)] : ["getMin"])),
    ],
  }),
  // The most minima that there can be to keep.
  "only-pushes": (random, size) => ({
    calls: [
      ["MinStack"],
      ...random.list(size, (index): Call => (index === 0 || index < size - 1 ? ["push", -index] : ["getMin"])),
    ],
  }),
};
