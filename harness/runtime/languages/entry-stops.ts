import type { Entry } from "./entry.ts";
import { membersOf } from "./entry.ts";
import type { Definition, Outline } from "./outline.ts";

/** The function; or all that a caller can reach of the class. */
export function entryStops({ definition, loose }: Entry, { definitions }: Outline): Definition[] {
  if (definition.kind !== "class") return loose ?? [definition];
  const members = (["constructor", "function"] as const).flatMap((kind) =>
    membersOf(definitions, definition.name, kind),
  );
  const reachable = members.filter(({ isPublic }) => isPublic);
  return reachable.length > 0 ? reachable : members;
}
