import { Rejection } from "../../problem/model/constraint.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { Misread } from "../../problem/types/shared/read.ts";

/** The result, or undefined if the spec's constraints refuse the work or cannot be worked out for it. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    // Constraints inside a record or a method read names that the case's own scope lacks.
    if (error instanceof UserError || error instanceof Rejection || error instanceof Misread) return undefined;
    throw error;
  }
}
