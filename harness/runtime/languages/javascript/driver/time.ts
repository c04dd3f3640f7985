import { runInNewContext } from "node:vm";
import { wallMs } from "./clock.ts";
import { keptData } from "./kept-data.ts";
import type { LoadedModule } from "./modules.ts";

type Call = () => unknown;

/** One evaluation of the solution's file. */
export interface Loaded {
  module: LoadedModule;
  /** Builds the arguments from the payload, which it may keep, and gives the call alone. */
  prepare(payload: unknown[]): Call;
}

type Timed = { ms: number; hint?: string | undefined };

const RELOADED = "it keeps data from one call to the next, so it was loaded anew for each";

const parse = JSON.parse;
const isArray = Array.isArray;

/** Results stay reachable from here, so that no call can be optimised away. */
const results = new Array<unknown>(16);
let collect: ((options: object) => void) | undefined;

/** Several times quicker than parsing again. `slice` keeps an array's layout as the parser made it. */
function copyOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (!isArray(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)]));
  const copy = value.slice();
  for (let index = 0; index < copy.length; index++)
    if (typeof copy[index] === "object") copy[index] = copyOf(copy[index]);
  return copy;
}

/** Two collections move the inputs out of the young generation, or the solution's first one would pay for that. */
function settleHeap(): void {
  // Loaded here, so that judging does not pay for it.
  if (!collect) require("node:v8").setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc");
  collect?.({ type: "minor" });
  collect?.({ type: "minor" });
}

async function finishAwaiting(batch: Call[], startedAt: number): Promise<number> {
  await results[0];
  for (let index = 1; index < batch.length; index++) results[index & 15] = await (batch[index] as Call)();
  return wallMs() - startedAt;
}

function timeCalls(batch: Call[]): number | Promise<number> {
  const startedAt = wallMs();
  results[0] = (batch[0] as Call)();
  if (results[0] instanceof Promise) return finishAwaiting(batch, startedAt);
  for (let index = 1; index < batch.length; index++) results[index & 15] = (batch[index] as Call)();
  return wallMs() - startedAt;
}

/**
 * Serves `time` requests. The file stays loaded, so that its code gets optimised as in a long-running program. But one
 * whose top-level data changes, such as a memo table, would find its work done already, and is loaded for every call.
 */
export function openTimer(load: () => Loaded): (json: string, calls: number) => Timed | Promise<Timed> {
  const loaded = load();
  const untouched = keptData(loaded.module);
  let keepsData = false;
  let known = { json: "", payloads: [] as unknown[] };

  const payloadAt = (index: number): unknown[] => copyOf(known.payloads[index % known.payloads.length]) as unknown[];
  const timeReloading = async (calls: number): Promise<Timed> => {
    let ms = 0;
    for (let index = 0; index < calls; index++) ms += await timeCalls([load().prepare(payloadAt(index))]);
    return { ms, hint: RELOADED };
  };
  return (json, calls) => {
    const isNew = json !== known.json;
    if (isNew) known = { json, payloads: parse(json) };
    if (keepsData) return timeReloading(calls);
    const batch = Array.from({ length: calls }, (_, index) => loaded.prepare(payloadAt(index)));
    settleHeap();
    const answer = (ms: number): Timed | Promise<Timed> => {
      keepsData = isNew && keptData(loaded.module) !== untouched;
      return keepsData ? timeReloading(calls) : { ms };
    };
    const ms = timeCalls(batch);
    return typeof ms === "number" ? answer(ms) : ms.then(answer);
  };
}
