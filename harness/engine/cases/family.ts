import { Rejection } from "../../problem/model/constraint.ts";
import { ProblemError } from "../../problem/model/diagnostic.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { plainStyle } from "../../problem/model/style.ts";
import type { Input } from "../../problem/model/value.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { describeMisread, readInput } from "../../problem/spec/read-case.ts";
import { Misread } from "../../problem/types/shared/read.ts";
import { generateInput } from "./generate.ts";
import { describeViolation, validate } from "./validate.ts";

export function familyNames(problem: Problem): string[] {
  return Object.keys(problem.hooks.families ?? {});
}

/** How much longer than usual the guard should wait for a case of this scale. */
export function patienceFor(scale: number): number {
  return Math.min(10, 1 + scale / 200_000);
}

/** A family may miss the constraints now and then, or at sizes too small for its shape, so it gets a few tries. */
export function familyInput(problem: Problem, family: string, random: Random, size: number): Input | Rejection {
  for (let tries = size > 1000 ? 3 : 10; ; ) {
    let input: Input;
    try {
      input = readInput(problem.task, problem.hooks.families?.[family]?.(random, size), true);
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      throw new ProblemError({
        message: `the family \`${family}\` of ${problem.id} made a bad input at size ${size}: ${describeMisread(error)}`,
        help: error.help,
      });
    }
    const violation = validate(problem, input);
    if (!violation) return input;
    if (--tries === 0) return new Rejection(describeViolation(violation), violation.place);
  }
}

/** An input of about this scale from the family, or without one a uniformly random input. Undefined if none is valid. */
export function inputAtScale(
  problem: Problem,
  family: string | undefined,
  random: Random,
  scale: number,
): Input | undefined {
  const make = (): Input | Rejection =>
    family === undefined
      ? generateInput(problem, random, plainStyle(scale))
      : familyInput(problem, family, random, scale);
  const outcome = guarded(make, patienceFor(scale));
  return outcome instanceof Rejection ? undefined : outcome;
}
