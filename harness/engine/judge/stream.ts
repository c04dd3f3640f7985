import { SMALL_PAYLOAD } from "../cases/suite.ts";
import type { Outcome } from "./outcome.ts";
import type { WarmProcess } from "./warm-process.ts";

/** Sends a list of cases to warm processes ahead of need, and gives their outcomes in order. */

/** Small cases are sent this far ahead. A process has one large case at a time, so work cannot hide in another's time. */
const WINDOW = 128;
/** Large cases that may be answered before their turn, and held. */
const LARGE_AHEAD = 12;
/** Characters of large cases that make a second process worth its start. */
const WORTH_A_SECOND_PROCESS = 3_000_000;

export interface Lanes {
  main: WarmProcess;
  /** Where a core is free. It takes only large cases, and starts on them while the main one is at the small ones. */
  second: WarmProcess | undefined;
  /** The request for a payload. */
  lineOf(payload: string): string;
}

export async function* streamOutcomes(
  { main, second, lineOf }: Lanes,
  payloads: string[],
  timeMs: () => number,
): AsyncGenerator<Outcome> {
  const isSmall = (index: number): boolean => (payloads[index]?.length ?? Number.POSITIVE_INFINITY) <= SMALL_PAYLOAD;
  const large = [...payloads.keys()].filter((index) => !isSmall(index));
  const bulk = large.reduce((sum, index) => sum + (payloads[index]?.length ?? 0), 0);
  const helper = bulk > WORTH_A_SECOND_PROCESS ? second : undefined;
  const sent = new Map<number, Promise<Outcome | undefined>>();
  const busy = new Set<WarmProcess>();
  let [current, nextSmall, largeDone] = [0, 0, 0];
  let mayRunAhead = true;

  const send = (lane: WarmProcess, index: number): Promise<Outcome | undefined> => {
    const asked = lane.askOnce(lineOf(payloads[index] ?? ""), timeMs());
    asked.catch(() => {});
    sent.set(index, asked);
    return asked;
  };
  const sendLarge = (lane: WarmProcess): void => {
    const reach = helper && mayRunAhead ? LARGE_AHEAD : 0;
    const index = large.slice(largeDone, largeDone + reach).find((waiting) => !sent.has(waiting));
    if (index === undefined || busy.has(lane) || (lane === main && isSmall(current))) return;
    busy.add(lane);
    const goOn = (outcome?: Outcome): void => {
      busy.delete(lane);
      // After a fault, the cases that follow are seldom wanted.
      mayRunAhead &&= outcome !== undefined && !outcome.fault;
      sendLarge(lane);
    };
    send(lane, index).then(goOn, () => goOn());
  };

  try {
    for (; current < payloads.length; current++) {
      // Topped up by the half window, so that requests share a write.
      if (isSmall(current) && nextSmall - current <= WINDOW / 2) {
        for (nextSmall = Math.max(nextSmall, current); nextSmall - current < WINDOW && isSmall(nextSmall); nextSmall++)
          send(main, nextSmall);
      }
      sendLarge(main);
      // The first cases are the likeliest to fail, and should not have to share the machine.
      if (helper && (current >= WINDOW || !isSmall(current))) sendLarge(helper);
      const outcome = await (sent.get(current) ?? send(main, current));
      sent.delete(current);
      if (!isSmall(current)) largeDone++;
      if (!outcome) {
        [mayRunAhead, nextSmall] = [false, 0];
        await Promise.all([main.stop(), helper?.stop()]);
        sent.clear();
      }
      yield outcome ?? (await main.ask(lineOf(payloads[current] ?? ""), timeMs()));
    }
  } finally {
    mayRunAhead = false;
    await Promise.all([sent.size > 0 && main.stop(), helper?.stop()]);
  }
}
