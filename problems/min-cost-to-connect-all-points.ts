import type { Family } from "kata-judge";

export const families: Record<string, Family<{ points: number[][] }>> = {
  // Each point's nearest neighbours are all in its own cluster, and the links between clusters are long.
  clusters(random, size) {
    const far = (): number => random.pick([-999_000, 999_000, random.int(-999_000, 999_000)]);
    const centres = random.list(random.int(2, 5), () => [far(), far()]);
    const points = random.distinct(size, 0, 9999).map((spot) => {
      const [x = 0, y = 0] = random.pick(centres);
      return [x + (spot % 100), y + Math.floor(spot / 100)];
    });
    return { points };
  },
};
