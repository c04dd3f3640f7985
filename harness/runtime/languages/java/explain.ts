import type { Fault } from "../../../problem/model/verdict.ts";
import { STACK_OVERFLOW } from "../crash-words.ts";
import type { Crash } from "../language.ts";
import { reportedError } from "../reported-error.ts";

export function explain(crash: Crash): Fault | undefined {
  const error = reportedError(crash);
  if (!error || error.kind === "output") return undefined;
  const { kind, line } = error;
  const message = error.message.replaceAll("kata_judge.supplied.", "");
  if (kind === "memory") return { verdict: "memory-limit", message, line };
  if (kind === "signature") return { verdict: "compile-error", message, line };
  if (!message.startsWith("StackOverflowError")) return { verdict: "runtime-error", message, line };
  return { verdict: "runtime-error", message: STACK_OVERFLOW, line };
}
