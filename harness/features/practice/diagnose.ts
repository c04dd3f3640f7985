import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import { diagnosticsOf, messageOf } from "../../problem/model/diagnostic.ts";

/** Any error, in words for a watch that goes on after it. */
export function diagnose(error: unknown): Diagnostic[] {
  return diagnosticsOf(error) ?? [{ message: `the judge failed: ${messageOf(error)}`, help: "save again to retry" }];
}
