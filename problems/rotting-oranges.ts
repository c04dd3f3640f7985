import type { Family } from "kata-judge";
import { grid } from "kata-judge/generators";
import { sides, turned, winding } from "./_charts.ts";

// In a random crate the rot is over in a minute or two, and usually misses an orange.
export const families: Record<string, Family<{ grid: number[][] }>> = {
  "few-rotten"(random, size) {
    const [rows, columns] = sides(random, size);
    const empty = random.pick([0, 0.1, 0.25]);
    const cells = grid(rows, columns, (): number => (random.bool(empty) ? 0 : 1));
    for (let left = random.int(1, 3); left > 0; left--) random.pick(cells)[random.int(0, columns - 1)] = 2;
    return { grid: cells };
  },
  snake(random, size) {
    const hasTwoSources = random.bool(0.3);
    const cells = winding(sides(random, size), 0, (step, length) =>
      step === 0 || (hasTwoSources && step === length - 1) ? 2 : 1,
    );
    return { grid: turned(random, cells) };
  },
};
