import { SourceMap } from "node:module";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { Files } from "../../process/box.ts";
import { OUT_OF_MEMORY, STACK_OVERFLOW } from "../crash-words.ts";
import type { Crash, LaunchRequest } from "../language.ts";
import { PEAK_REPORT } from "./layout.ts";

const MEMORY_REFUSED =
  /heap out of memory|Allocation failed|Array buffer allocation failed|Fatal (process |JavaScript )?(out of memory|OOM|invalid (size|array length))|std::bad_alloc/i;

/** The line of the user's own file in the innermost frame that is theirs. */
export function lineOf(trace: string, files: Files): number | undefined {
  const [, file, line, column] = /(kata-solution\.m?js):(\d+):(\d+)/.exec(trace) ?? [];
  const map = files[`${file}.map`];
  if (!map) return undefined;
  const entry = new SourceMap(JSON.parse(String(map))).findEntry(Number(line) - 1, Number(column) - 1);
  return "originalLine" in entry ? entry.originalLine + 1 : undefined;
}

export function explain({ error, ending, output }: Crash, { files }: LaunchRequest): Fault | undefined {
  if (error && error.kind !== "runtime") return undefined;
  if (ending?.code && output.includes(PEAK_REPORT)) return OUT_OF_MEMORY;
  if (MEMORY_REFUSED.test(error?.message ?? output) && ending?.code !== 0) return OUT_OF_MEMORY;
  // An uncaught error is printed as its message, directly above its frames.
  const message = error?.message ?? /^(\w*(?:Error|Exception)\b.*)\n(?:.*\n){0,5}? {4}at /m.exec(output)?.[1];
  if (message === undefined) return undefined;
  const line = lineOf(error?.trace ?? output, files);
  if (message.includes("Maximum call stack size exceeded"))
    return { verdict: "runtime-error", message: STACK_OVERFLOW, line };
  const missing = /^Error: Cannot find module '(.+)'/.exec(message)?.[1];
  if (missing === undefined) return { verdict: "runtime-error", message, line };
  const help = "a solution can import Node's own modules and, under `kata run`, helper files in its folder";
  return { verdict: "runtime-error", message: `cannot import ${missing}: ${help}`, line };
}
