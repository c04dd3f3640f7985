import { type Command, InvalidArgumentError, Option } from "commander";
import type { JudgeRequest } from "../engine/judge/setup.ts";
import { parseBytes, parseDuration } from "../problem/model/quantity.ts";
import { ISOLATION_LEVELS, type IsolationLevel } from "../problem/model/verdict.ts";

export interface SharedFlags {
  root?: string;
  seed?: string;
  jobs?: number;
  timeLimit?: number;
  timeScale?: number;
  memoryLimit?: number;
  sanitize?: boolean;
  isolation: IsolationLevel | "auto";
}

export function parsedBy(parse: (text: string) => number | undefined, expectation: string): (text: string) => number {
  return (text) => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(`Give ${expectation}.`);
    return value;
  };
}

export const asDuration = parsedBy(parseDuration, "a time with its unit, such as 500ms or 2s");
export const asCount = parsedBy(
  (text) => (/^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined),
  "a whole number from 1",
);
export const asMinutes = parsedBy((text) => {
  const [, hours = 0, rest = 0] =
    /^(?:(\d*\.?\d+) *h(?:ours?|rs?)? *)?(?:(\d+) *(?:m|mins?|minutes)?)?$/i.exec(text.trim()) ?? [];
  const minutes = Math.round(60 * Number(hours) + Number(rest));
  return minutes >= 1 && minutes <= 24 * 60 ? minutes : undefined;
}, "minutes from 1 to 1440, such as 45 or 1h30");
const asFactor = parsedBy(
  (text) => (Number(text) > 0 && Number(text) < 1e6 ? Number(text) : undefined),
  "a positive number",
);

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join("\n")}`;
}

export function withRoot(command: Command): Command {
  return command.option("--root <dir>", "the workspace (default: the nearest folder with problems/ or solutions/)");
}

export function isolationOption(description: string): Option {
  return new Option("--isolation <level>", description).choices(["auto", ...ISOLATION_LEVELS]).default("auto");
}

export function sanitizeOption(): Option {
  return new Option("--no-sanitize", "do not look for undefined behaviour in C++");
}

export function withSharedFlags(command: Command): Command {
  return withRoot(command)
    .option("--seed <text>", "what generated cases are made from")
    .option("--jobs <n>", "how many solutions run at once (default: one per core)", asCount)
    .option("--time-limit <time>", "CPU time per case in every language, such as 500ms", asDuration)
    .option("--time-scale <x>", "multiplies the time limit, for a slow machine", asFactor)
    .option(
      "--memory-limit <size>",
      "memory per case, such as 128MB",
      parsedBy(parseBytes, "a size with its unit, such as 128MB"),
    )
    .addOption(isolationOption("how solutions are contained"));
}

export function limitsFrom(flags: SharedFlags): Pick<JudgeRequest, "timeLimitMs" | "timeScale" | "memoryBytes"> {
  return { timeLimitMs: flags.timeLimit, timeScale: flags.timeScale, memoryBytes: flags.memoryLimit };
}

export function requestFrom(flags: SharedFlags): JudgeRequest {
  const { root, seed, jobs, isolation, sanitize } = flags;
  return { root, seed, jobs, isolation, sanitize, ...limitsFrom(flags) };
}

export function withLanguage(command: Command): Command {
  return command.option(
    "--lang <language>",
    "ts, js, python, java, cpp, go, rust or csharp (default: the last one you used, else ts)",
  );
}
