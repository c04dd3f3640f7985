import { groupBy } from "../../problem/model/group-by.ts";
import { compareValues } from "../../problem/model/value.ts";
import type { Gate } from "./gate.ts";
import { type Leaf, leavesOf, withAmounts } from "./leaves.ts";

/**
 * A bug usually hangs on how numbers relate (equal, in order, on one diagonal) and not on what they are. So these
 * passes move related numbers together before any is lowered alone. A set of numbers is a list of positions among the
 * leaves, which stay put while no list changes length.
 */
type Members = number[];

const MAX_LEAVES_FOR_PAIRS = 14;
const MAX_LEAVES_FOR_SUBSETS = 7;

const abs = (amount: bigint): bigint => (amount < 0n ? -amount : amount);
const distance = (leaf: Leaf): bigint => abs(leaf.amount - leaf.floor);
const towardFloor = (leaf: Leaf, step: bigint): bigint => leaf.amount + (leaf.amount > leaf.floor ? -step : step);
const currentLeaves = (gate: Gate): Leaf[] => leavesOf(gate.problem.task, gate.best());

function pick(leaves: Leaf[], members: Members): Leaf[] {
  return members.flatMap((index) => leaves[index] ?? []);
}

async function tryAmounts(gate: Gate, changes: [Leaf, bigint][], from = gate.best()): Promise<boolean> {
  const edited = changes.some(([leaf, amount]) => amount !== leaf.amount) ? withAmounts(from, changes) : undefined;
  return edited !== undefined && gate.propose(edited);
}

/** Finds about the largest step up to `most` that the gate takes. One that fails at both ends costs three tries. */
async function largestStep(gate: Gate, most: bigint, move: (step: bigint) => [Leaf, bigint][]): Promise<boolean> {
  const from = gate.best();
  const attempt = (step: bigint): Promise<boolean> => tryAmounts(gate, move(step), from);
  if (most <= 0n) return false;
  if (await attempt(most)) return true;
  // Steps of two keep a parity that steps of one would break.
  const unit = most > 1n && (await attempt(1n)) ? 1n : most > 2n && (await attempt(2n)) ? 2n : 0n;
  if (unit === 0n) return false;
  let [good, bad] = [1n, (most + unit - 1n) / unit];
  // The answer is usually near the floor, so the search starts from that end.
  for (let gap = 1n; bad - gap > good; gap *= gap + 1n) {
    const step = bad - gap;
    if (await attempt(step * unit)) good = step;
    else bad = step;
  }
  while (bad - good > 1n) {
    const middle = (good + bad) / 2n;
    if (await attempt(middle * unit)) good = middle;
    else bad = middle;
  }
  return true;
}

function shift(gate: Gate, members: Members): Promise<boolean> {
  const leaves = pick(currentLeaves(gate), members);
  const most = leaves.map(distance).sort(compareValues)[0] ?? 0n;
  const sign = leaves[0] && leaves[0].amount < leaves[0].floor ? 1n : -1n;
  return largestStep(gate, most, (step) => leaves.map((leaf) => [leaf, leaf.amount + sign * step]));
}

/** Each value becomes its rank, which keeps order and equality; `keepSigns` also keeps which side of zero it is on. */
function compressed(leaves: Leaf[], keepSigns: boolean): [Leaf, bigint][] {
  const floor = [...new Set(leaves.map((leaf) => leaf.floor))].sort(compareValues).at(-1) ?? 0n;
  const amounts = [...new Set([...leaves.map((leaf) => leaf.amount), ...(keepSigns ? [floor] : [])])].sort(
    compareValues,
  );
  const origin = keepSigns ? amounts.indexOf(floor) : 0;
  const ranks = new Map(amounts.map((amount, index) => [amount, floor + BigInt(index - origin)]));
  return leaves.map((leaf) => [leaf, ranks.get(leaf.amount) ?? leaf.amount]);
}

/** Numbers that share a bound, a type or a place in their tuples; and all numbers. */
function relatedSets(leaves: Leaf[]): { sets: Members[]; columns: Members[]; singles: Members } {
  const collect = (keyOf: (leaf: Leaf) => unknown): Members[] => {
    const sets = groupBy(leaves.keys(), (index) => keyOf(leaves[index] as Leaf));
    sets.delete(undefined);
    return [...sets.values()];
  };
  const places = collect(({ site: { path }, letter }) =>
    path.length === 3 && path[0] !== "calls" && !letter ? `${path[0]} ${path[2]}` : undefined,
  );
  const columns = places.length <= 4 ? places : [];
  const byBound = collect(({ site, letter }) => (letter ? "letters" : (site.type.range?.source ?? site.type.name)));
  const all = collect(({ letter }) => (letter ? undefined : "numbers"));
  const byType = collect(({ site }) => site.type);
  const sets = [...all, ...byBound, ...byType, ...columns].filter((set) => set.length > 1);
  const singles = collect(({ site, letter }) => (site.path.length === 1 && !letter ? "single" : undefined)).flat();
  return { sets: [...new Map(sets.map((set) => [set.join(), set])).values()], columns, singles };
}

async function closeGaps(gate: Gate, members: Members): Promise<void> {
  for (let rank = 1; rank < Math.min(members.length, 60); rank++) {
    const leaves = pick(currentLeaves(gate), members);
    const distances = [...new Set(leaves.map(distance))].sort(compareValues);
    const [below, at] = [distances[rank - 1], distances[rank]];
    if (below === undefined || at === undefined) return;
    const far = leaves.filter((leaf) => distance(leaf) >= at);
    await largestStep(gate, at - below - 1n, (step) => far.map((leaf) => [leaf, towardFloor(leaf, step)]));
  }
}

export async function moveTogether(gate: Gate): Promise<void> {
  const { sets, columns, singles } = relatedSets(currentLeaves(gate));
  // A column of coordinates goes with the param that is the same coordinate of something else.
  const axes = singles.length <= 5 ? columns.flatMap((column) => singles.map((single) => [single, ...column])) : [];
  const current = (members: Members): Leaf[] => pick(currentLeaves(gate), members);
  const change = (members: Members, amountOf: (leaf: Leaf) => bigint): Promise<boolean> =>
    tryAmounts(
      gate,
      current(members).map((leaf) => [leaf, amountOf(leaf)]),
    );
  for (const members of sets) {
    await change(members, ({ floor }) => floor);
    for (const keepSigns of [false, true]) await tryAmounts(gate, compressed(current(members), keepSigns));
  }
  for (const first of axes) {
    for (const second of axes.filter((other) => other > first && !other.some((index) => first.includes(index)))) {
      await tryAmounts(gate, [...compressed(current(first), false), ...compressed(current(second), false)]);
    }
  }
  for (const members of [...sets, ...axes]) await shift(gate, members);
  for (const members of sets) {
    for (const divisor of [1000n, 10n, 2n]) {
      while (await change(members, ({ amount, floor }) => floor + (amount - floor) / divisor)) {}
    }
    if (members.length <= 200) await closeGaps(gate, members);
  }
}

export async function lowerEach(gate: Gate): Promise<void> {
  let leaves = currentLeaves(gate);
  const equals = new Map<bigint, Members>();
  for (const [index, leaf] of leaves.entries())
    equals.set(leaf.amount, [...(equals.get(leaf.amount) ?? []).slice(0, 200), index]);
  for (const members of equals.values()) if (members.length > 1) await shift(gate, members);
  leaves = currentLeaves(gate);
  for (let index = 0; index < leaves.length; index++) {
    const leaf = leaves[index] as Leaf;
    const before = gate.best();
    if (
      !(await largestStep(gate, distance(leaf), (step) => [[leaf, towardFloor(leaf, step)]])) &&
      distance(leaf) > 0n
    ) {
      // What fails need not be one stretch of values, so a few others are tried on the chance.
      const near =
        leaves.length <= MAX_LEAVES_FOR_PAIRS
          ? [1n, -1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n, 9n, 10n].map((offset) => leaf.floor + offset)
          : [];
      const digits = String(leaf.amount).replace(/^(-?)\d/, "$10");
      for (const amount of [...near, leaf.amount / 10n, BigInt(digits), leaf.amount / 2n, -leaf.amount])
        if (await tryAmounts(gate, [[leaf, amount]])) break;
    }
    if (gate.best() !== before) leaves = currentLeaves(gate);
  }
}

/** For few numbers: every subset moved together, and amounts passed from one number to another, which keeps a sum. */
export async function moveSubsets(gate: Gate): Promise<void> {
  const movable = currentLeaves(gate).flatMap((leaf, index) => (distance(leaf) > 0n ? [index] : []));
  const count = currentLeaves(gate).length;
  if (count > MAX_LEAVES_FOR_PAIRS) return;
  for (let mask = 3; mask < 2 ** movable.length; mask++) {
    const members = movable.filter((_, bit) => (mask >> bit) & 1);
    if (members.length === 2 || (members.length > 2 && movable.length <= MAX_LEAVES_FOR_SUBSETS))
      await shift(gate, members);
  }
  for (const from of movable) {
    for (let to = 0; to < count; to++) {
      const [giver, taker] = pick(currentLeaves(gate), [from, to]);
      if (from === to || !giver || !taker) continue;
      await largestStep(gate, distance(giver), (step) => [
        [giver, towardFloor(giver, step)],
        [taker, taker.amount + giver.amount - towardFloor(giver, step)],
      ]);
    }
  }
}
