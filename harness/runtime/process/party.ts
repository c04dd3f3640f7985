import type { Limits } from "../../problem/model/verdict.ts";
import type { ProcessActivity } from "./activity.ts";
import { activityReader } from "./activity.ts";
import type { Box, Command, Ending } from "./box.ts";
import { CHECK_INTERVAL_MS } from "./meter.ts";
import type { Piped } from "./piped.ts";
import { startPiped } from "./piped.ts";
import type { Prints } from "./prints.ts";
import { collectPrints, drainStreams } from "./prints.ts";
import type { Breach } from "./watchdog.ts";
import { watch } from "./watchdog.ts";

/** One of the two programs in a dialogue. */
export interface PartyCommand {
  box: Box;
  command: Command;
  limits: Limits;
}

export interface PartyEnding extends Ending {
  breach?: Breach | undefined;
  stderr: Prints;
  cpuMs: number;
  memoryBytes: number;
}

export interface Party extends Pick<Piped, "output" | "write" | "endInput" | "close"> {
  limits: Limits;
  stderr: Prints;
  /** Resolves once it has ended and all that it wrote has been read. */
  finished: Promise<PartyEnding>;
  hasEnded(): boolean;
  activity(): ProcessActivity;
  /** Ends it, for a breach that only the dialogue as a whole shows or for none. */
  stop(breach?: Breach): void;
}

/** Starts it under its limits on CPU time, memory and output. Whether it may wait depends on the other party. */
export async function startParty({ box, command, limits }: PartyCommand): Promise<Party> {
  const piped = await startPiped(box, command, limits);
  const { child, output } = piped;
  const watchdog = watch(child.pid ?? 0);
  watchdog.begin(limits);
  let breach: Breach | undefined;
  let hasEnded = false;
  let written = 0;
  const stop = (cause?: Breach): void => {
    if (!hasEnded) breach ??= cause;
    piped.kill();
  };
  const checkOutput = (): void => {
    if (written + stderr.bytes() <= limits.outputBytes) return;
    breach ??= "output";
    piped.kill();
  };
  const stderr = collectPrints([child.stderr], checkOutput);
  output.pause().on("data", (chunk: Buffer) => {
    written += chunk.length;
    checkOutput();
  });
  const timer = setInterval(() => {
    const found = watchdog.check();
    if (found && found !== "idle") stop(found);
  }, CHECK_INTERVAL_MS);
  const finished = piped.ended
    .finally(() => {
      hasEnded = true;
      clearInterval(timer);
    })
    .then(async (ending) => {
      // Until the other party has started, nobody reads.
      if (output.isPaused() && !output.destroyed)
        await new Promise((resolve) => output.once("resume", resolve).once("close", resolve));
      await Promise.all([stderr.drain(), drainStreams([output])]);
      return { ...ending, breach, stderr, cpuMs: watchdog.cpuMs() ?? 0, memoryBytes: watchdog.memoryBytes() };
    });
  finished.catch(() => {});
  const { write, endInput, close } = piped;
  const activity = activityReader(child.pid ?? 0);
  return { output, write, endInput, close, limits, stderr, finished, activity, stop, hasEnded: () => hasEnded };
}
