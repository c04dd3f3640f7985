import type { Value } from "../../model/value.ts";
import type { Edit } from "../../model/value-type.ts";

/** Shrinks a structure by taking out runs of its nodes, long runs first. `without` mends the links of the rest. */
export async function removeNodes(
  { value, propose }: Edit,
  countOf: (value: Value) => number,
  without: (value: Value, start: number, count: number) => Value,
): Promise<void> {
  const total = (): number => (value() === null ? 0 : countOf(value()));
  for (let count = total(); count > 0; count = count <= 3 ? count - 1 : Math.ceil(count / 2)) {
    for (let start = total() - count; start > -count && total() > 0; start -= count) {
      const from = Math.max(0, Math.min(start, total() - 1));
      await propose(without(value(), from, Math.min(count, total() - from)));
    }
  }
}

/** The number of a node once a run has been taken out. Undefined for one of the run. */
export function afterRemoval(row: number, start: number, count: number): number | undefined {
  return row < start ? row : row < start + count ? undefined : row - count;
}
