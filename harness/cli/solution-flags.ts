import { type Command, Option } from "commander";
import { namedCase, rememberFailure, saveFailure, typedCase } from "../engine/judge/replay.ts";
import type { Session } from "../engine/judge/session.ts";
import type { Solution } from "../engine/judge/solution.ts";
import type { Case } from "../problem/model/case.ts";
import { shortPath } from "../problem/model/path.ts";
import type { Problem } from "../problem/model/problem.ts";
import type { SolutionResult } from "../problem/model/result.ts";
import type { Mode } from "../problem/model/verdict.ts";
import type { Workspace } from "../runtime/workspace/workspace.ts";
import type { SharedFlags } from "./flags.ts";
import { asDuration } from "./flags.ts";
import type { Output } from "./outputs.ts";
import { remark } from "./terminal.ts";

export interface RunFlags extends SharedFlags {
  reporter?: Output[];
  cases?: string;
  case?: string;
  input?: string;
  all?: boolean;
  save?: boolean;
  as?: Mode;
  shrinkFor?: number;
}

export function withSolutionFlags(command: Command): Command {
  return command
    .option("--shrink-for <time>", "how long to look for a smaller failing input (default: 2s)", asDuration)
    .option("--save", "store the smallest failing input under cases/<problem>/")
    .addOption(
      new Option("--as <mode>", "call the function, or run the file as a stdin program").choices([
        "function",
        "program",
      ]),
    );
}

/** The one case that `--case` or `--input` asks for. */
export function askedCase(session: Session, solution: Solution, flags: RunFlags): Promise<Case> | undefined {
  if (flags.input !== undefined) return typedCase(session, flags.input);
  return flags.case === undefined ? undefined : namedCase(session, flags.case, solution.file);
}

/** Remembers a failure for `--case last`, and stores it if `--save` says so. */
export function keepFailure(workspace: Workspace, problem: Problem, result: SolutionResult, flags: RunFlags): void {
  rememberFailure(problem, result);
  const saved = flags.save ? saveFailure(workspace, problem, result) : undefined;
  if (saved) remark(`saved ${shortPath(saved)}`);
}

/** The flags of this run that a replay needs in order to fail the same way. */
export function replayFlags({ root, as, cases, timeLimit, timeScale, memoryLimit }: RunFlags): string[] {
  const given = {
    root,
    as,
    cases,
    "time-limit": timeLimit && `${timeLimit}ms`,
    "time-scale": timeScale,
    "memory-limit": memoryLimit && `${memoryLimit / 1024}KB`,
  };
  return Object.entries(given).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, String(value)]));
}
