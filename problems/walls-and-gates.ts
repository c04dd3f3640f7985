import type { Family } from "kata-judge";
import { grid } from "kata-judge/generators";
import { sides, turned, winding } from "./_charts.ts";

type Plan = { rooms: number[][] };

const [WALL, GATE, EMPTY] = [-1, 0, 2 ** 31 - 1];
/** The well-known depth-first solution is exponential on an open floor, and has to pass. */
const MOST_ENTRIES = 200_000;

/** `walled` has a frame of walls, and `steps` are offsets in it. */
function isQuickToSearch(walled: Int32Array, steps: number[]): boolean {
  const distances = walled.slice();
  const stack: number[] = [];
  let entries = 0;
  for (let gate = walled.indexOf(GATE); gate >= 0; gate = walled.indexOf(GATE, gate + 1)) {
    for (stack.push(gate, 0); stack.length > 0; ) {
      const distance = stack.pop() as number;
      const cell = stack.pop() as number;
      if ((distances[cell] as number) < distance) continue;
      if (distance > 0 && ++entries > MOST_ENTRIES) return false;
      distances[cell] = distance;
      for (const step of steps)
        if ((distances[cell + step] as number) > distance) stack.push(cell + step, distance + 1);
    }
  }
  return true;
}

export function valid({ rooms }: Plan): true | string {
  const width = (rooms[0]?.length ?? 0) + 1;
  const walled = new Int32Array((rooms.length + 2) * width).fill(WALL);
  for (const [row, cells] of rooms.entries()) walled.set(cells, (row + 1) * width);
  // The work depends on the order of the directions, so two unlike orders are tried.
  const isQuick = isQuickToSearch(walled, [1, -1, width, -width]) && isQuickToSearch(walled, [-width, -1, width, 1]);
  return isQuick || "a depth-first search from the gates may take at most 200,000 steps";
}

// On a random plan every room is a step or two from a gate.
export const families: Record<string, Family<Plan>> = {
  // Larger plans need more walls to stay valid.
  "few-gates"(random, size) {
    const [rows, columns] = sides(random, size);
    const walls = size > 12 ? 0.45 + size / 3000 : random.pick([0, 0.15, 0.3]);
    const rooms = grid(rows, columns, () => (random.bool(walls) ? WALL : EMPTY));
    for (let left = random.int(1, 2 + (size >> 1)); left > 0; left--)
      random.pick(rooms)[random.int(0, columns - 1)] = GATE;
    return { rooms };
  },
  // The longest distances, and the worst case of a search from each room.
  snake(random, size) {
    const hasTwoGates = random.bool(0.3);
    const rooms = winding(sides(random, size), WALL, (step, length) =>
      step === 0 || (hasTwoGates && step === length - 1) ? GATE : EMPTY,
    );
    return { rooms: turned(random, rooms) };
  },
};
