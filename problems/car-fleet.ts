import type { Family, Random } from "kata-judge";
import { rising } from "kata-judge/generators";

type Input = { target: number; position: number[]; speed: number[] };

const MOST = 10 ** 6;
const MOST_CARS = 100_000;
/** Times this far apart stay apart in a 32-bit float, which many solutions use. */
const LEAST_RATIO = 1 + 2e-7;

export function valid({ target, position, speed }: Input): true | string {
  // A distance and its speed share one number, so that a plain numeric sort orders the cars.
  const cars = Float64Array.from(position, (place, car) => (target - place) * 2 ** 20 + (speed[car] as number)).sort();
  let latest = 0;
  for (const car of cars) {
    const time = Math.floor(car / 2 ** 20) / (car % 2 ** 20);
    if (time <= latest) continue;
    if (time < latest * LEAST_RATIO) return "a fleet must arrive at least one part in five million after the one ahead";
    latest = time;
  }
  return true;
}

/** `speedOf` is asked about the cars from front to back. They are then shuffled. */
function road(random: Random, size: number, speedOf: (distance: number) => number): Input {
  // Sizes go up to the largest target, which is more than there can be cars.
  const count = Math.min(size, MOST_CARS);
  const target = random.pick([3 * count, MOST]);
  const cars = random.shuffle(
    rising(random, count, 1, target).map((distance) => ({
      place: target - distance,
      speed: Math.max(1, Math.min(MOST, Math.round(speedOf(distance)))),
    })),
  );
  return { target, position: cars.map((car) => car.place), speed: cars.map((car) => car.speed) };
}

// At random speeds, a few slow cars hold up all the others.
export const families: Record<string, Family<Input>> = {
  "many-fleets"(random, size) {
    const usual = random.pick([3, 1000, MOST - 2]);
    return road(random, size, () => usual + random.int(-2, 2) * Number(random.bool(0.3)));
  },
  // Alone, each car would arrive at the same time as the others, or just before or after.
  "photo-finish"(random, size) {
    const time = random.pick([1, 2, 3, 1.5, 7 / 3]);
    return road(random, size, (distance) => distance / time + random.pick([0, 0, 0, 1, -1]));
  },
  // The speeds fall towards the back, so no car catches another.
  "all-apart": (random, size) => road(random, size, (distance) => MOST - distance),
};
