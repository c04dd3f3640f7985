import type { Family, Random } from "kata-judge";

/** The input whose digits are those of `answer` backwards, with either sign. */
const reversing = (random: Random, answer: number): { x: number } => ({
  x: random.pick([1, -1]) * Number([...String(answer)].reverse().join("")),
});

// The first nine digits of the limits. An answer near them has to end in 1 for the input to fit.
const EDGE = 214_748_364;

export const families: Record<string, Family<{ x: number }>> = {
  "at-the-limit": (random) => reversing(random, (EDGE + random.pick([-1, 0, 0, 1])) * 10 + 1),
  "near-the-limit"(random) {
    const reach = 10 ** random.int(1, 8);
    return reversing(random, (EDGE + random.int(-reach, reach)) * 10 + 1);
  },
  "many-zeros": (random) => ({
    x: random.pick([1, -1]) * Number(`1${random.string(random.int(1, 9), "000129")}`),
  }),
};
