import type { Duplex, Readable, Writable } from "node:stream";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import type { Box, Command, Ending, StartOptions } from "./box.ts";
import { CHECK_INTERVAL_MS } from "./meter.ts";
import { collectPrints, drainStreams, type Prints } from "./prints.ts";
import { type Breach, watch } from "./watchdog.ts";

/** Starting runs none of the solution's code, so this only guards against a broken toolchain. */
const START_UP_MS = 30_000;
const NEWLINE = 10;

export interface DriverCommand extends Command {
  /** Requests and answers go over standard input and output, for a runtime that cannot reach descriptor 3. */
  overStdio?: boolean | undefined;
  /** With the terminal attached, it is not killed once it has answered, since it has the terminal to give back. */
  endsItself?: boolean | undefined;
  /** It can be started before its solution is known. */
  canStandBy?: boolean | undefined;
}

export type Reply =
  /** `cpuMs` is undefined where the system cannot be asked. `memoryBytes` is net of the idle driver. */
  | { kind: "answer"; line: string; cpuMs: number | undefined; memoryBytes: number }
  | { kind: "breach"; breach: Breach }
  | ({ kind: "ended" } & Ending)
  /** The process was lost over an earlier request, or stopped. */
  | { kind: "dropped" };

/** Gives the reply to a line that the driver sends while it works, or undefined if that line is its answer. */
export type Converse = (line: string) => string | undefined;

/** A long-lived child that answers each line it is sent with one line. */
export interface Channel {
  /** May be called again before the reply. The limits count from when the request before was answered. */
  ask(line: string, limits: Limits, converse?: Converse): Promise<Reply>;
  isOpen(): boolean;
  prints: Prints;
  stop(): Promise<void>;
}

interface Request {
  limits: Limits;
  converse: Converse | undefined;
  resolve(reply: Reply): void;
}

export function driverStartOptions({ overStdio }: DriverCommand, limits: Limits): StartOptions {
  return { stdio: overStdio ? ["pipe", "pipe", "pipe", "ignore"] : ["ignore", "pipe", "pipe", "pipe"], limits };
}

/** Starts a driver and waits for its first line, which says that it is ready. `exact` spends more on measuring. */
export async function openChannel(box: Box, command: DriverCommand, limits: Limits, exact: boolean): Promise<Channel> {
  const { overStdio } = command;
  const { child, ended, kill } = box.start(command, driverStartOptions(command, limits));
  if (child.pid === undefined) await ended;
  const requests = (overStdio ? child.stdin : child.stdio[3]) as Writable | Duplex;
  const answers = (overStdio ? child.stdout : child.stdio[3]) as Readable;
  const watchdog = watch(child.pid ?? 0);
  const queue: Request[] = [];
  let open = true;
  let breach: Breach | undefined;
  let idleBytes = 0;
  let printedBefore = 0;
  let partial: Buffer[] = [];
  let partialBytes = 0;
  let timer: NodeJS.Timeout | undefined;

  const begin = (measure: boolean): void => {
    const [request] = queue;
    if (request) watchdog.begin({ ...request.limits, memoryBytes: request.limits.memoryBytes + idleBytes }, measure);
    printedBefore = prints.bytes();
  };
  const halt = (): void => {
    open = false;
    kill();
  };
  const check = (measure = false): void => {
    if (!open) return;
    const { outputBytes } = queue[0]?.limits ?? limits;
    // An answer may be a program's whole output, escaped.
    const flooded = prints.bytes() - printedBefore > outputBytes || partialBytes > 2 * outputBytes + MEGABYTE;
    breach = flooded ? "output" : queue.length > 0 ? watchdog.check(measure) : undefined;
    if (breach) halt();
  };
  const prints = collectPrints([overStdio ? null : child.stdout, child.stderr], check);
  /** The timer stops while nothing is asked, so that an idle driver costs the judge nothing. */
  const tick = (): void => {
    check();
    timer = open && queue.length > 0 ? setTimeout(tick, CHECK_INTERVAL_MS) : undefined;
  };

  const deliver = (line: string): void => {
    const response = queue[0]?.converse?.(line);
    if (response !== undefined) {
      requests.write(`${response}\n`);
      return;
    }
    check(exact);
    if (!open) return;
    const request = queue.shift();
    if (!request) {
      halt();
      return;
    }
    request.resolve({
      kind: "answer",
      line,
      cpuMs: watchdog.cpuMs(),
      memoryBytes: Math.max(0, watchdog.memoryBytes() - idleBytes),
    });
    begin(false);
  };
  requests.on("error", () => {});
  answers.on("error", () => {});
  answers.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0 && open; end = chunk.indexOf(NEWLINE, start)) {
      const line = partialBytes
        ? Buffer.concat([...partial, chunk.subarray(start, end)]).toString()
        : chunk.toString("utf8", start, end);
      partial = [];
      partialBytes = 0;
      start = end + 1;
      deliver(line);
    }
    if (!open || start === chunk.length) return;
    partial.push(chunk.subarray(start));
    partialBytes += chunk.length - start;
    check();
  });

  let stopped = false;
  const finished = ended.then(async (ending) => {
    clearTimeout(timer);
    await Promise.all([prints.drain(), drainStreams([answers])]);
    open = false;
    requests.destroy();
    if (!stopped) queue.shift()?.resolve(breach ? { kind: "breach", breach } : { kind: "ended", ...ending });
    for (const request of queue.splice(0)) request.resolve({ kind: "dropped" });
  });
  const awaitReply = (requestLimits: Limits, converse?: Converse): Promise<Reply> =>
    new Promise((resolve) => {
      if (queue.push({ limits: requestLimits, converse, resolve }) === 1) begin(false);
      timer ??= setTimeout(tick, CHECK_INTERVAL_MS);
    });

  const greeting = await awaitReply({ ...limits, timeMs: START_UP_MS, memoryBytes: Number.POSITIVE_INFINITY });
  if (greeting.kind !== "answer")
    throw new Error(`the driver did not start: ${prints.tail().trim() || JSON.stringify(greeting)}`);
  watchdog.begin(limits, true);
  idleBytes = watchdog.memoryBytes();

  return {
    prints,
    isOpen: () => open,
    ask(line, requestLimits, converse) {
      if (!open) return Promise.resolve({ kind: "dropped" });
      // Requests made in one turn go in one write.
      if (!requests.writableCorked) {
        requests.cork();
        process.nextTick(() => requests.uncork());
      }
      requests.write(`${line}\n`);
      return awaitReply(requestLimits, converse);
    },
    stop() {
      stopped = true;
      halt();
      return finished;
    },
  };
}
