import type { Family, Random } from "kata-judge";

type Input = { gas: number[]; cost: number[] };

const MOST = 10_000;

export function valid({ gas, cost }: Input): true | string {
  const gainAt = (at: number): number => (gas[at % gas.length] as number) - (cost[at % gas.length] as number);
  if (gas.reduce((total, _, at) => total + gainAt(at), 0) < 0) return true;
  // Backwards over two laps, `need` is the fuel with which one has to arrive.
  let [need, starts] = [0, 0];
  for (let at = 2 * gas.length - 1; at >= 0; at--) {
    need = Math.max(0, need - gainAt(at));
    if (at < gas.length && need === 0) starts++;
  }
  return starts === 1 || "at most one station may allow a full lap";
}

/**
 * A lap from `start` that ends with `left` in the tank. On the way the tank moves by `step` where it can, but always holds
 * more than `left`, so that no other start works.
 */
function lap(random: Random, size: number, start: number, left: number, step: () => number): Input {
  const [gas, cost] = [new Array<number>(size).fill(0), new Array<number>(size).fill(0)];
  const spread = random.pick([0, 3, MOST]);
  let tank = 0;
  for (let leg = 0; leg < size; leg++) {
    const next = Math.min(Math.max(tank + step(), left + 1), left + (size - 1 - leg) * MOST);
    const gain = next - tank;
    const both = random.int(0, Math.min(spread, MOST - Math.abs(gain)));
    gas[(start + leg) % size] = both + Math.max(0, gain);
    cost[(start + leg) % size] = both + Math.max(0, -gain);
    tank = next;
  }
  return { gas, cost };
}

function wandering(random: Random, size: number, left: number): Input {
  const reach = random.pick([3, 100, MOST]);
  return lap(random, size, random.int(0, size - 1), left, () => random.int(-reach, reach));
}

// A random road has no start, or many.
export const families: Record<string, Family<Input>> = {
  "one-start": (random, size) => wandering(random, size, random.pick([0, 0, 1, 20])),
  "one-unit-short": (random, size) => wandering(random, size, -1),
  // Every start before the right one fails only after a long way.
  "late-failures": (random, size) => lap(random, size, Math.max(0, size - random.int(1, 3)), 0, () => random.int(0, 2)),
};
