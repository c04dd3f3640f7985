import type { Value } from "../../problem/model/value.ts";
import type { Gate } from "./gate.ts";
import { allSites, withValues } from "./sites.ts";

/** What is no integer: fractions lose decimals, choices move to earlier ones, and what may be null becomes null. */
export async function simplifyValues(gate: Gate): Promise<void> {
  for (const { path, type, value } of allSites(gate.problem.task, gate.best(), 500)) {
    const options: Value[] = [
      ...(type.nullable ? [null] : []),
      ...(type.oneOf ?? []).slice(0, 20),
      ...(type.definition.simpler?.(type, value) ?? []),
    ];
    const before = gate.rank().elements;
    for (const option of options) if (await gate.propose(withValues(gate.best(), [[path, option]]))) break;
    // The sites inside a value that was replaced are gone.
    if (gate.rank().elements !== before) return;
  }
}
