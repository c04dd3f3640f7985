import type { Crash } from "./language.ts";

/**
 * A real program has no channel, so the launcher that gives it a deep stack reports an uncaught error as the last
 * thing on standard error: `kata: KIND error on line N: MESSAGE`.
 */
const REPORT = /\nkata: (runtime|memory|output|signature) error(?: on line (\d+))?: ([\s\S]*)$/;

/** The driver's account of the crash, or else the launcher's. */
export function reportedError({ error, output }: Crash): Crash["error"] {
  const [, kind, line, message = ""] = (error ? undefined : REPORT.exec(output)) ?? [];
  return kind ? { kind, message: message.trim(), trace: "", line: line ? Number(line) : undefined } : error;
}

export function withoutReport(printed: string): string {
  return printed.replace(REPORT, "");
}
