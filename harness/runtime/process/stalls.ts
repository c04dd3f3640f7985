import { METER_INTERVAL_MS } from "./meter.ts";
import type { Party } from "./party.ts";

/** How often the parties are looked at. It is also the most that one look counts for, should the judge be held up. */
export const LOOK_MS: number = Math.max(50, METER_INTERVAL_MS);
/** Both sides read. This long, since a thread beside the one that reads may be about to wake. */
const DEADLOCK_MS = 500;
/** What a message may take to pass through the judge on a crowded machine. */
const MESSAGE_MS = 10;

/**
 * `deadlock`: neither side can go on. `idle`: the solution has waited too long, perhaps on a timer. `stuck`: the interactor
 * has. `listening`: the solution has ended, and the interactor has dealt with all that it wrote.
 */
export type Stall = "deadlock" | "idle" | "stuck" | "listening";

/** To be called every `LOOK_MS` with the number of messages so far. Neither side is charged while the other works. */
export function stallWatcher(solution: Party, interactor: Party): (messages: number) => Stall | undefined {
  const waited = { deadlock: 0, idle: 0, stuck: 0, all: 0 };
  const { timeMs } = solution.limits;
  let seen = 0;
  let wasQuiet = false;
  return (messages) => {
    waited.all += LOOK_MS;
    // Against a solution that creeps: it sleeps between messages, and so is never quiet for long.
    const isCreeping = waited.all > 20 * timeMs + 2 * interactor.limits.timeMs + MESSAGE_MS * messages;
    if (isCreeping && !solution.hasEnded()) return "idle";
    if (messages !== seen) {
      [seen, wasQuiet, waited.deadlock] = [messages, false, 0];
      return undefined;
    }
    const [own, theirs] = [solution, interactor].map((party) => (party.hasEnded() ? undefined : party.activity()));
    // One quiet look may catch a message on its way through the judge, so only a second counts.
    const isQuiet = own !== "running" && theirs !== "running";
    const counts = isQuiet && wasQuiet;
    wasQuiet = isQuiet;
    if (!counts) return undefined;
    if (theirs === "sleeping" || own === undefined) {
      waited.stuck += LOOK_MS;
      if (waited.stuck > interactor.limits.timeMs) return "stuck";
      return theirs === "sleeping" ? undefined : "listening";
    }
    waited.idle += LOOK_MS;
    if (own === "reading" && theirs === "reading") waited.deadlock += LOOK_MS;
    if (waited.deadlock >= DEADLOCK_MS) return "deadlock";
    if (waited.idle <= 2 * timeMs + 1000) return undefined;
    return own === "sleeping" || theirs === undefined ? "idle" : "deadlock";
  };
}
