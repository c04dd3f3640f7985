import type { Family, Random } from "kata-judge";

type Input = { heights: number[] };

const TALLEST = 10_000;

/** `profile` gives a share of the greatest height, for a place from 0 at the left end to 1 at the right. */
function skyline(random: Random, size: number, profile: (place: number) => number): Input {
  const top = Math.min(TALLEST, 2 * size);
  return { heights: random.list(size, (index) => Math.round(top * profile((index + 0.5) / size))) };
}

// Among random bars a low one soon comes, so rectangles are narrow and the stack stays short.
export const families: Record<string, Family<Input>> = {
  rising: (random, size) => skyline(random, size, (place) => place),
  falling: (random, size) => skyline(random, size, (place) => 1 - place),
  "rough-hill": (random, size) =>
    skyline(random, size, (place) => (1 - Math.abs(2 * place - 1)) * random.float(0.8, 1)),
  terraces(random, size) {
    let level = random();
    return skyline(random, size, () => {
      if (random.bool(1 / Math.sqrt(size))) level = random();
      return level;
    });
  },
};
