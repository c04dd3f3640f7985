import { digest } from "../../runtime/store/cache.js";
import type { Assignment } from "./assignment.ts";
import type { Part } from "./parts.ts";
import { pointsOf } from "./parts.ts";

/** What marks were given under. Marks of another digest are stale. */
export interface AssignmentVersion {
  digest: string;
  problems: { id: string; points: number }[];
}

/** Limits are left out: giving one student more time does not outdate the others' marks. */
export function versionOf(
  { search, sanitize, impliedImports, deadline }: Assignment,
  parts: Part[],
): AssignmentVersion {
  const problems = parts.map((part) => ({ id: part.assigned.id, points: pointsOf(part) }));
  const each = parts.map(({ assigned, session }, index) =>
    JSON.stringify([problems[index], assigned.file, session.digest()]),
  );
  // A rule counts only where it is set, so that the digests of assignments without it stay as they are.
  const rules = [
    search && "search",
    sanitize && "sanitize",
    !impliedImports && "no implied imports",
    deadline?.late && JSON.stringify(deadline),
  ];
  return { digest: digest(...each.sort(), ...rules.flatMap((rule) => rule || [])), problems };
}
