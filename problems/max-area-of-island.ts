import type { Family } from "kata-judge";
import { grid } from "kata-judge/generators";
import { sides, turned, winding } from "./_charts.ts";

export const families: Record<string, Family<{ grid: number[][] }>> = {
  // Near this share of land, islands are at their most tangled.
  ragged: (random, size) => ({ grid: grid(...sides(random, size), () => Number(random.bool(0.59))) }),
  snake: (random, size) => ({
    grid: turned(
      random,
      winding(sides(random, size), 0, () => 1),
    ),
  }),
};
