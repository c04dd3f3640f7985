import type { Launch } from "../../runtime/languages/language.ts";
import { probing, withProbes } from "../../runtime/languages/probes.ts";
import { withMayThrow } from "../judge/may-throw.ts";
import type { Program } from "../judge/prepare.ts";
import { prepare } from "../judge/prepare.ts";
import type { Runner } from "../judge/runner.ts";
import { openRunner } from "../judge/runner.ts";
import type { Session } from "../judge/session.ts";
import { limitsFor } from "../judge/settings.ts";
import { limitsAmong } from "./aimed-strategies.ts";
import type { Constants } from "./constants.ts";
import type { Explorer } from "./explorer.ts";
import { guidedExplorers } from "./guide.ts";
import { capsAmong, loweredCapExplorers, withLoweredCap } from "./lowered-cap.ts";
import type { Records } from "./records.ts";

const MOST_CAPS = 2;

export interface Copies {
  /** Ends the builds and the processes. */
  close(): Promise<void>;
}

/** Builds the altered copies of a solution while the search is under way, and passes the explorers that use each to `add`. */
export function startCopies(
  session: Session,
  program: Program,
  { numbers }: Constants,
  records: Records[],
  add: (explorer: Explorer) => void,
): Copies {
  const { problem, settings } = session;
  const { solution } = program;
  const stopping = new AbortController();
  const { signal } = stopping;
  const runners: Runner[] = [];
  const open = async (
    text: string | undefined,
    adjust = (launch: Launch): Launch => launch,
  ): Promise<Runner | undefined> => {
    if (text === undefined || signal.aborted) return undefined;
    const altered = { ...solution, mode: program.mode, source: { ...solution.source, text } };
    const copy = await prepare(problem.task, altered, { isolation: settings.isolation, signal });
    if (copy.kind !== "ready") return undefined;
    const limits = limitsFor(problem, solution.language, settings);
    const runner = await openRunner(copy, limits, {
      signal,
      adjust: (launch) => adjust(withMayThrow(problem, launch)),
    });
    runners.push(runner);
    runner.warmUp();
    return runner.hasWarm ? runner : undefined;
  };
  const building = (async () => {
    const probed =
      program.mode === "function"
        ? await open(await withProbes(solution.language, solution.source.text), probing)
        : undefined;
    guidedExplorers(problem, numbers, records, probed && { runner: probed, isFaithful: true }).forEach(add);
    for (const cap of capsAmong(limitsAmong(problem, numbers)).slice(0, MOST_CAPS)) {
      const runner = await open(await withLoweredCap(solution, cap));
      if (runner) loweredCapExplorers(problem, cap, runner).forEach(add);
    }
  })();
  building.catch(() => {});
  return {
    async close() {
      const reason = new Error("the search is over");
      stopping.abort(reason);
      try {
        await building;
      } catch (error) {
        if (error !== reason) throw error;
      } finally {
        await Promise.all(runners.map((runner) => runner.close()));
      }
    },
  };
}
