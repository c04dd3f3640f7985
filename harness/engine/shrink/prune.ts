import { valueAt } from "../../problem/model/value.ts";
import type { Gate } from "./gate.ts";
import { allSites, withValues } from "./sites.ts";

/** Lets each structure that is no plain sequence, such as a tree, take itself apart. */
export async function prune(gate: Gate): Promise<void> {
  for (const { path, type } of allSites(gate.problem.task, gate.best(), 100)) {
    await type.definition.prune?.(type, {
      value: () => valueAt(gate.best(), path) ?? null,
      propose: (value) => gate.propose(withValues(gate.best(), [[path, value]]), true),
    });
  }
}
