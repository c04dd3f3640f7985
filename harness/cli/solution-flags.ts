import { type Command, Option } from "commander";
import type { SolutionRequest } from "../features/run/request.ts";
import type { Mode } from "../problem/model/verdict.ts";
import type { SharedFlags } from "./flags.ts";
import { asDuration, requestFrom, sanitizeOption } from "./flags.ts";
import type { Output } from "./outputs.ts";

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
    .option("--shrink-for <time>", "how long to look for a smaller failing input, or 0 (default: 2s)", (text) =>
      /^0(ms|s)?$/.test(text) ? 0 : asDuration(text),
    )
    .addOption(sanitizeOption())
    .option("--save", "store the smallest failing input under cases/<problem>/")
    .addOption(
      new Option("--as <mode>", "call the function, or run the file as a stdin program").choices([
        "function",
        "program",
      ]),
    );
}

export function solutionRequestFrom(flags: RunFlags): SolutionRequest {
  return {
    ...requestFrom(flags),
    mode: flags.as,

    shrinkMs: flags.shrinkFor,
    save: flags.save,
  };
}

/** The flags of this run that a replay needs in order to fail the same way. */
export function replayFlags({ root, as, cases, timeLimit, timeScale, memoryLimit, sanitize }: RunFlags): string[] {
  const given = {
    root,
    as,
    cases,
    "time-limit": timeLimit && `${timeLimit}ms`,
    "time-scale": timeScale,
    "memory-limit": memoryLimit && `${memoryLimit / 1024}KB`,
  };
  const valued = Object.entries(given).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
  return sanitize === false ? [...valued, "--no-sanitize"] : valued;
}
