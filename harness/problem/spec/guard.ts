import { availableParallelism, loadavg } from "node:os";
import { createContext, Script } from "node:vm";
import { type Diagnostic, ProblemError } from "../model/diagnostic.ts";

/** For one step of work, such as making one case. It is wall time, so it is generous. */
const STEP_LIMIT_MS = 5000;

/** How many times longer work takes for having to share the cores. */
function crowding(): number {
  return Math.min(20, Math.max(1, (loadavg()[0] ?? 0) / availableParallelism()));
}

let trampoline: { script: Script; context: { work?: () => unknown } } | undefined;
let guarding = false;
let running: Omit<Diagnostic, "help"> | undefined;

/**
 * Runs work that calls a problem's hooks or expressions, and stops it if they hang. Arming the timer costs more than
 * most hooks do, so a guard inside another is free: put one round a batch. Large cases are given `scale` times as long.
 */
export function guarded<T>(work: () => T, scale = 1): T {
  if (guarding) return work();
  trampoline ??= { script: new Script("work()"), context: createContext({}) };
  trampoline.context.work = work;
  guarding = true;
  running = undefined;
  const timeout = 1000 * Math.round((STEP_LIMIT_MS / 1000) * Math.max(1, scale) * crowding());
  try {
    return trampoline.script.runInContext(trampoline.context, { timeout, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    const { message, place } = running ?? { message: "an expression or pattern of the spec", place: undefined };
    const help = "look for a loop that never ends, or for work that is quadratic in the size of a case";
    throw new ProblemError({ message: `${message} did not finish within ${timeout / 1000} s`, place, help });
  } finally {
    guarding = false;
    delete trampoline.context.work;
  }
}

/** Names the code that a timeout during `work` is to be blamed on. */
export function blaming<T>(subject: Omit<Diagnostic, "help">, work: () => T): T {
  return guarded(() => {
    running = subject;
    // A timeout skips what follows, which is how the name survives it.
    const result = work();
    running = undefined;
    return result;
  });
}
