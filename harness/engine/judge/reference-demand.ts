import type { Case } from "../../problem/model/case.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { NO_ANSWER, UNCHECKED } from "./assess.ts";
import type { Reference } from "./reference.ts";

/**
 * What is asked of a reference.
 * - `complete`: it has to answer every input that it is given.
 * - `unstated`: the spec does not say, so it is waited for until one input proves too much for it.
 * - `partial`: the spec allows for inputs that it cannot answer, so it is never waited for long.
 */
export type Demand = "complete" | "unstated" | "partial";

/** The longest wait for one answer from a reference that may be slow. */
export const BRIEF_MS = 1000;

/** Bundled problems keep their suites on any machine, and `verify` has to notice a reference that is slow by accident. */
export function demandOn(problem: Problem, isVerifying = false): Demand {
  if (problem.unresolved.length > 0) return "partial";
  if (problem.referenceWhere) return "complete";
  if (problem.generate) return "partial";
  return isVerifying || problem.root === PACKAGE_ROOT ? "complete" : "unstated";
}

/** It has no language's factor, which would make the first run of a problem with a Python reference take half a minute. */
export function patienceOf({ limits }: Problem): number {
  return 3 * limits.timeMs + 1000;
}

/**
 * The expected output: `UNCHECKED` if the input is beyond the reference, and undefined if it fails on an input that may
 * break an `unresolved` constraint. Any other failure is a `ProblemError`.
 */
export async function answerIfAble(
  problem: Problem,
  reference: Reference,
  { payload, name, origin }: Pick<Case, "payload" | "name" | "origin">,
  timeMs: number,
): Promise<{ expected: string | undefined; ms?: number }> {
  const reply = await reference.ask(payload, timeMs);
  if (reply.kind === "answered") return reply;
  if (reply.kind === "beyond") return { expected: UNCHECKED };
  const isDoubtful = origin === "generated" && problem.unresolved.length > 0;
  return { expected: isDoubtful ? undefined : await reference.answer(payload, name) };
}

/** The reference's output for one input, or `UNCHECKED`. */
export async function answerOne(
  problem: Problem,
  reference: Reference | undefined,
  asked: Pick<Case, "payload" | "name" | "origin">,
  demand: Demand = demandOn(problem),
): Promise<string> {
  if (!reference) return problem.isInteractive ? NO_ANSWER : UNCHECKED;
  if (demand === "complete") return reference.answer(asked.payload, asked.name);
  // Examples are asked about before every first run, so their waits would add up.
  const timeMs = demand === "partial" || asked.origin === "example" ? BRIEF_MS : patienceOf(problem);
  return (await answerIfAble(problem, reference, asked, timeMs)).expected ?? UNCHECKED;
}
