import type { Channel, Converse } from "../../runtime/process/channel.ts";
import type { Outcome } from "./outcome.ts";
import { driverOutcome, enforcedLimits, type RunContext, startDriver } from "./run-context.ts";

/** A long-lived driver that is started again whenever it is lost. */
export interface WarmProcess {
  /** Starts it ahead of the first request. */
  start(): void;
  /** Undefined when the process was lost over another request. Calls may overlap. */
  askOnce(line: string, timeMs: number): Promise<Outcome | undefined>;
  /** With `converse`, no other request may be under way. */
  ask(line: string, timeMs: number, converse?: Converse): Promise<Outcome>;
  /** With `forGood`, requests that are under way fail instead of starting another. */
  stop(forGood?: boolean): Promise<void>;
}

export function warmProcess(context: RunContext): WarmProcess {
  let current: Promise<Channel> | undefined;
  let closed = false;

  const open = (): Promise<Channel> => {
    current ??= startDriver(context, context.launch.warm ?? context.launch.fresh, false);
    return current;
  };
  const askOnce = async (line: string, timeMs: number, converse?: Converse): Promise<Outcome | undefined> => {
    if (closed) throw new Error("the driver was stopped before it answered");
    const opening = open();
    const channel = await opening;
    const reply = await channel.ask(line, enforcedLimits(context, "function", timeMs, line.length), converse);
    const outcome = reply.kind === "dropped" ? undefined : driverOutcome(context, channel, reply, timeMs, false);
    // Its peak never comes down, so a process that was over the limit once is of no more use.
    if (outcome?.fault?.verdict === "memory-limit") void channel.stop();
    if (!channel.isOpen() && current === opening) current = undefined;
    if (!outcome || !context.showsWarmPrints) return outcome;
    // Prints are written before the answer, but to another pipe, which may be read later in the same turn.
    await new Promise(setImmediate);
    return { ...outcome, printed: channel.prints.takeHead() };
  };

  return {
    askOnce,
    start: () => void open().catch(() => {}),
    async ask(line, timeMs, converse) {
      // Each loss answers the request that was first in line, so the retries are bounded by the number waiting.
      for (let attempt = 0; attempt < 10_000; attempt++) {
        const outcome = await askOnce(line, timeMs, converse);
        if (outcome) return outcome;
      }
      throw new Error("the driver keeps ending before it is asked anything");
    },
    async stop(forGood = false) {
      const stopping = current;
      current = undefined;
      closed ||= forGood;
      await stopping?.then(
        (channel) => channel.stop(),
        () => {},
      );
    },
  };
}
