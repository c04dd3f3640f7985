import type { Value } from "../../problem/model/value.ts";
import type { Gate } from "./gate.ts";
import { allSites, withValues } from "./sites.ts";

/** What is no integer: fractions lose decimals, choices move to earlier ones, and what may be null becomes null. */
export async function simplifyValues(gate: Gate): Promise<void> {
  for (const { path, type, value } of allSites(gate.problem.task, gate.best(), 500)) {
    const roundings =
      typeof value === "number" && !Number.isInteger(value)
        ? [
            0,
            Math.trunc(value),
            Math.round(value),
            Math.sign(value) * Math.ceil(Math.abs(value)),
            Math.sign(value) / 2,
            (value % 1) + 0,
            ...[1, 2, 3].map((digits) => Number(value.toFixed(digits))),
            Math.trunc(value / 2) + (value % 1),
          ]
        : [];
    const options: Value[] = [
      ...(type.nullable ? [null] : []),
      ...(type.oneOf ?? []).slice(0, 20),
      ...roundings.map((amount) => amount + 0),
    ];
    const before = gate.rank().elements;
    for (const option of options) if (await gate.propose(withValues(gate.best(), [[path, option]]))) break;
    // The sites inside a value that was replaced are gone.
    if (gate.rank().elements !== before) return;
  }
}
