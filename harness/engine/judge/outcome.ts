import { formatBytes, formatDuration, MEGABYTE } from "../../problem/model/quantity.ts";
import { clip } from "../../problem/model/text.ts";
import { isRecord } from "../../problem/model/value.ts";
import type { Fault, Limits, Mode } from "../../problem/model/verdict.ts";
import type { Crash, Launch } from "../../runtime/languages/language.ts";
import { decodeOutput } from "../../runtime/process/prints.ts";
import type { Breach } from "../../runtime/process/watchdog.ts";

/** What one run of one case came to, before it is compared with the expected output. */
export type Outcome = {
  /** The call's CPU time by the driver's own clock, for display; where there is none, the judge's reading. */
  ms: number;
  memoryBytes: number;
  /** Known for fresh processes only. */
  printed: string;
  /** The driver's guess at why a failure might happen, such as a parameter too few. */
  hint?: string | undefined;
  /** The fault is an exception that the called function let out, which some cases ask for. */
  thrown?: boolean | undefined;
  /** The readings of a copy with probes. They steer a search, and decide nothing. */
  probes?: unknown[] | undefined;
  /** Of an interactive problem. */
  dialogue?: string[] | undefined;
} & (
  | { fault: Fault }
  | { fault?: undefined; value: unknown; stdout?: undefined }
  | { fault?: undefined; stdout: string }
);

/** Characters of `printed`. */
export const PRINTED_KEPT = 8000;
export const NOTHING_MEASURED = { ms: 0, memoryBytes: 0, printed: "" } as const;

/** A solution that has printed this much when its time runs out is taken to be stuck in a print loop. */
const FLOOD_BYTES = MEGABYTE / 4;

const SIGNAL_CAUSES: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: "a bad memory access or a stack overflow",
  SIGBUS: "a bad memory access",
  SIGFPE: "an arithmetic error, such as a division by zero",
  SIGABRT: "an abort",
  SIGILL: "an illegal instruction",
};

export function breachFault(breach: Breach, limits: Limits, printedBytes = 0): Fault {
  if (breach === "memory")
    return { verdict: "memory-limit", message: `used more than ${formatBytes(limits.memoryBytes)} of memory` };
  if (breach === "output")
    return { verdict: "output-limit", message: `wrote more than ${formatBytes(limits.outputBytes)}` };
  if (printedBytes > FLOOD_BYTES)
    return { verdict: "output-limit", message: `had printed ${formatBytes(printedBytes)} when its time ran out` };
  if (breach === "idle")
    return {
      verdict: "time-limit",
      message: "kept waiting instead of finishing: it sleeps, or reads input that never comes",
    };
  return { verdict: "time-limit", message: `took more than ${formatDuration(limits.timeMs)} of CPU time` };
}

export function crashFault(crash: Crash, launch: Launch, mode: Mode, limits: Limits): Fault {
  const explained = launch.explain(crash);
  if (explained)
    return explained.verdict === "memory-limit"
      ? { ...breachFault("memory", limits), line: explained.line }
      : explained;
  const { error, ending } = crash;
  if (error?.kind === "memory") return { ...breachFault("memory", limits), line: error.line };
  if (error?.kind === "output" || ending?.signal === "SIGXFSZ") return breachFault("output", limits);
  if (error)
    return {
      verdict: error.kind === "signature" ? "compile-error" : "runtime-error",
      message: error.message,
      line: error.line,
    };
  const cause = ending?.signal && SIGNAL_CAUSES[ending.signal];
  if (ending?.signal)
    return { verdict: "runtime-error", message: `was ended by ${ending.signal}${cause ? `: ${cause}` : ""}` };
  return {
    verdict: "runtime-error",
    message: `exited with status ${ending?.code}${mode === "function" ? " instead of returning" : ""}`,
  };
}

export interface Answer {
  value?: unknown;
  stdout?: string | undefined;
  error?: Crash["error"];
  ms: number;
  memoryBytes: number;
  hint?: string | undefined;
  thrown?: boolean | undefined;
  probes?: unknown[] | undefined;
  /** The driver cannot vouch for its state any more. */
  retire: boolean;
}

const amount = (value: unknown): number => (typeof value === "number" && value >= 0 && value < 1e15 ? value : 0);
const text = (value: unknown, length: number): string => (typeof value === "string" ? clip(value, length) : "");

/** A solution can write to the channel, so nothing in the line is taken on trust. Undefined if it is no answer. */
export function parseAnswer(line: string): Answer | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(line);
  } catch {
    return undefined;
  }
  if (!isRecord(parsed)) return undefined;
  const { error, stdout } = parsed;
  const answer = {
    ms: amount(parsed.ms),
    memoryBytes: amount(parsed.memory),
    hint: text(parsed.hint, 500) || undefined,
    probes: Array.isArray(parsed.probes) ? parsed.probes.slice(0, 1000) : undefined,
    // One that called back and was refused is still waiting.
    retire: parsed.retire === true || "call" in parsed,
  };
  if (isRecord(error)) {
    const where = Math.floor(amount(error.line)) || undefined;
    return {
      ...answer,
      thrown: error.thrown === true,
      error: {
        kind: text(error.kind, 20),
        message: text(error.message, 2000),
        trace: text(error.trace, 20_000),
        line: where,
      },
    };
  }
  return typeof stdout === "string"
    ? { ...answer, stdout: decodeOutput(Buffer.from(stdout, "latin1")) }
    : { ...answer, value: parsed.value ?? null };
}
