import type { JudgeRequest } from "../engine/judge/setup.ts";
import { suggestName, UserError } from "../problem/model/diagnostic.ts";
import { ISOLATION_LEVELS } from "../problem/model/verdict.ts";
import type { JudgeOptions, Problem } from "./surface.d.ts";

type Rule = [wanted: string, holds: (value: unknown) => boolean];

const TEXT: Rule = ["a string", (value) => typeof value === "string"];
export const POSITIVE: Rule = ["a positive number", (value) => Number.isFinite(value) && (value as number) > 0];
const LEVELS: unknown[] = ["auto", ...ISOLATION_LEVELS];
const RULES: Record<keyof JudgeOptions, Rule> = {
  root: TEXT,
  seed: TEXT,
  timeLimitMs: POSITIVE,
  timeScale: POSITIVE,
  memoryBytes: POSITIVE,
  isolation: [`one of ${LEVELS.join(", ")}`, (value) => LEVELS.includes(value)],
};

export function checkOption(name: string, value: unknown, [wanted, holds]: Rule): void {
  if (value !== undefined && !holds(value))
    throw new UserError({ message: `the option \`${name}\` must be ${wanted}` });
}

/** Plain JavaScript has no compiler to catch these, and a misspelt limit would be a false verdict. */
function checkOptions(options: JudgeOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name))
      throw new UserError({
        message: `unknown option \`${name}\``,
        help: suggestName(name, Object.keys(RULES), "options"),
      });
    checkOption(name, value, RULES[name as keyof JudgeOptions]);
  }
}

/** A loaded problem is judged in the workspace that it came from, unless the options name another. */
export function requestOf(problem: string | Problem, options: JudgeOptions): JudgeRequest & { problem: string } {
  checkOptions(options);
  if (typeof problem === "string") return { ...options, problem };
  return { ...options, problem: problem.id, root: options.root ?? problem.root };
}
