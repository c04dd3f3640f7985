import { UserError } from "../problem/model/diagnostic.ts";
import type { SolutionResult } from "../problem/model/result.ts";

export const EXIT = { ok: 0, failed: 1, usage: 2, broken: 3 } as const;

/** Exiting sweeps up whatever is still being judged, which nobody wants to wait for. */
export function exitWhenPrinted(): void {
  process.stdout.write("", () => process.exit());
}

/** Refuses a run in which every solution was skipped, which would otherwise pass. */
export function statusOfResults(results: SolutionResult[], verb: "judged" | "compared"): number {
  if (results.every(({ verdict }) => verdict === "skipped"))
    throw new UserError({
      message: `nothing could be ${verb}`,
      help: "`kata doctor` shows which toolchains are missing",
    });
  return results.every(({ ok }) => ok) ? EXIT.ok : EXIT.failed;
}
