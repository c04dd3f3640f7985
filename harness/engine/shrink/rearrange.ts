import { isNumeric, type Value, valueAt } from "../../problem/model/value.ts";
import { isSequence } from "../../problem/types/shared/inspect.ts";
import type { Gate } from "./gate.ts";
import { allSites, withValues } from "./sites.ts";

/** Every pair of items is tried, so only in a list this short. */
const MAX_ITEMS = 12;

/** Moves that keep a list's length or its sum: merging neighbours, dropping two apart, and changing the order. */
export async function rearrange(gate: Gate): Promise<void> {
  const { task } = gate.problem;
  const sites = allSites(task, gate.best(), 100).filter(({ type }) => isSequence(type));
  for (const path of [...(task.kind === "class" ? [["calls"]] : []), ...sites.map((site) => site.path)]) {
    const fixed = path.length === 1 && task.kind === "class" ? 1 : 0;
    const value = valueAt(gate.best(), path);
    const items: Value[] = typeof value === "string" ? [...value] : Array.isArray(value) ? value : [];
    const edits: Value[][] = [];
    for (let first = fixed; first < items.length && items.length <= MAX_ITEMS; first++) {
      for (let second = first + 1; second < items.length; second++) {
        const [a = null, b = null] = [items[first], items[second]];
        if (isNumeric(a) && isNumeric(b))
          edits.push(items.with(first, (a as number) + (b as number)).toSpliced(second, 1));
        edits.push(items.toSpliced(second, 1).toSpliced(first, 1), items.with(first, b).with(second, a));
      }
    }
    for (const edit of edits) {
      if (await gate.propose(withValues(gate.best(), [[path, typeof value === "string" ? edit.join("") : edit]]), true))
        return;
    }
  }
}
