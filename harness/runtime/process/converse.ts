import { setTimeout as delay } from "node:timers/promises";
import type { Party, PartyCommand, PartyEnding } from "./party.ts";
import { startParty } from "./party.ts";
import { LOOK_MS, stallWatcher } from "./stalls.ts";

/** How long a deadlocked solution gets to give up what it has buffered. Only the message depends on it. */
const FLUSH_MS = 500;

export interface Conversation {
  solution: PartyEnding;
  /** Undefined when it was still listening to a solution that had failed, or that was in a deadlock with it. */
  interactor: PartyEnding | undefined;
  /** `withheld` is what the solution wrote once its input was closed, and `printed` its standard error until then. */
  deadlock?: { withheld: Buffer; printed: string } | undefined;
}

export interface ConverseOptions {
  /** Hears each piece of the dialogue. */
  onMessage(from: "solution" | "interactor", chunk: Buffer): void;
  /** Whether an interactor that ended so leaves the verdict to how the solution ends. */
  accepts(ending: PartyEnding): boolean;
}

/**
 * Everything passes through the judge, so that neither side is ended by a broken pipe and the order of their ends
 * decides nothing: an interactor never sees the end of a failed solution's output, so if it rejects, it is for what it read.
 */
async function relay(
  solution: Party,
  interactor: Party,
  { onMessage, accepts }: ConverseOptions,
): Promise<Conversation> {
  let messages = 0;
  let hasFailed = false;
  let isCutShort = false;
  let deadlock: Conversation["deadlock"];
  solution.output.on("data", (chunk: Buffer) => {
    if (deadlock) {
      if (deadlock.withheld.length === 0) deadlock.withheld = chunk;
      solution.stop();
      return;
    }
    messages++;
    onMessage("solution", chunk);
    interactor.write(chunk);
  });
  interactor.output.on("data", (chunk: Buffer) => {
    messages++;
    onMessage("interactor", chunk);
    solution.write(chunk);
  });
  interactor.output.once("close", solution.endInput);
  for (const { output } of [solution, interactor]) output.resume();

  const cutShort = (): void => {
    isCutShort = !interactor.hasEnded();
    interactor.stop();
  };
  const look = stallWatcher(solution, interactor);
  const timer = setInterval(() => {
    const stall = deadlock ? undefined : look(messages);
    if (stall === "idle") solution.stop("idle");
    if (stall === "stuck") interactor.stop("idle");
    if (stall === "listening" && hasFailed && !isCutShort) cutShort();
    if (stall !== "deadlock") return;
    deadlock = { withheld: Buffer.alloc(0), printed: solution.stderr.head() };
    cutShort();
    void delay(FLUSH_MS, undefined, { ref: false }).then(() => solution.stop());
  }, LOOK_MS);
  try {
    const [own, theirs] = await Promise.all([
      solution.finished.then((ending) => {
        hasFailed = ending.breach !== undefined || ending.code !== 0;
        if (!hasFailed) interactor.endInput();
        return ending;
      }),
      interactor.finished.then((ending) => {
        if (!isCutShort && !accepts(ending)) solution.stop();
        return ending;
      }),
    ]);
    return { solution: own, interactor: isCutShort ? undefined : theirs, deadlock };
  } finally {
    clearInterval(timer);
  }
}

/** Runs two programs, each with the other's output as its input, until both have ended. */
export async function converse(
  solution: PartyCommand,
  interactor: PartyCommand,
  options: ConverseOptions,
): Promise<Conversation> {
  const starts = await Promise.allSettled([startParty(solution), startParty(interactor)]);
  try {
    const [own, theirs] = starts.map((start) => {
      if (start.status === "rejected") throw start.reason;
      return start.value;
    });
    return await relay(own as Party, theirs as Party, options);
  } finally {
    for (const start of starts) if (start.status === "fulfilled") start.value.close();
  }
}
