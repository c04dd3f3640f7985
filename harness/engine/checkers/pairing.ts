import type { MatchRule } from "../../problem/model/problem.ts";
import type { Value } from "../../problem/model/value.ts";

/** The sum of the numbers in a value, which no reordering changes, and of their magnitudes. */
function totalsOf(value: Value, totals = { sum: 0, magnitude: 0, count: 0 }): typeof totals {
  if (typeof value === "number" && Number.isFinite(value)) {
    totals.sum += value;
    totals.magnitude += Math.abs(value);
    totals.count++;
  } else if (typeof value === "object" && value !== null)
    for (const item of Object.values(value)) totalsOf(item, totals);
  return totals;
}

/**
 * Whether each expected item can be given an actual item of its own that it matches. Sorting cannot tell, since numbers
 * that are nearly equal may sort either way. Both lists come sorted, which pairs most items; for each of the others a
 * search finds a chain of swaps that frees a match.
 */
export function canPair(
  actual: Value[],
  expected: Value[],
  rule: MatchRule,
  matches: (actual: Value, expected: Value) => boolean,
): boolean {
  const fits = (given: number, wanted: number): boolean => matches(actual[given] ?? null, expected[wanted] ?? null);
  const takenBy = actual.map((_, index) => (fits(index, index) ? index : -1));
  const partnerOf = [...takenBy];
  if (!takenBy.includes(-1)) return true;
  const bySum = actual.map((item, index) => ({ index, sum: totalsOf(item).sum })).sort((a, b) => a.sum - b.sum);
  const widest = Math.max(rule.tolerance ?? 0, rule.absoluteTolerance ?? 0, rule.relativeTolerance ?? 0) + 1e-12;

  /** Items that match have nearly the same sum, so only a few need to be compared. */
  function* candidates(wanted: number): Generator<number> {
    const { sum, magnitude, count } = totalsOf(expected[wanted] ?? null);
    const slack = widest * (magnitude + count);
    let [low, high] = [0, bySum.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((bySum[middle]?.sum ?? 0) < sum - slack) low = middle + 1;
      else high = middle;
    }
    for (let next = bySum[low]; next && next.sum <= sum + slack; next = bySum[++low]) yield next.index;
  }

  const findPartner = (start: number): boolean => {
    const reachedFrom = new Map<number, number>();
    const queue = [start];
    for (const wanted of queue) {
      for (const given of candidates(wanted)) {
        if (reachedFrom.has(given) || !fits(given, wanted)) continue;
        reachedFrom.set(given, wanted);
        if (takenBy[given] !== -1) {
          queue.push(takenBy[given] ?? 0);
          continue;
        }
        for (let free = given; free !== -1; ) {
          const taker = reachedFrom.get(free) ?? 0;
          takenBy[free] = taker;
          [free, partnerOf[taker]] = [partnerOf[taker] ?? -1, free];
        }
        return true;
      }
    }
    return false;
  };
  return expected.every((_, wanted) => partnerOf[wanted] !== -1 || findPartner(wanted));
}
