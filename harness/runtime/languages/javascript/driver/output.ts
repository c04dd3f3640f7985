import { EventEmitter } from "node:events";
import { format, inspect } from "node:util";
import { writeFully } from "../../line-channel.ts";

export type Sink = (data: string | Uint8Array) => void;

/** The first prints go out at once, so that they survive a kill. After that, speed matters more. */
const UNBUFFERED_WRITES = 200;
const BUFFER_LENGTH = 1 << 16;

let pending = "";
let writes = 0;

export function flushPrints(): void {
  if (pending) writeFully(2, Buffer.from(pending));
  pending = "";
}

/** Node's own streams queue their writes for an event loop that a synchronous solution never returns to. */
export const print: Sink = (data) => {
  pending += typeof data === "string" ? data : Buffer.from(data).toString();
  if (++writes <= UNBUFFERED_WRITES || pending.length > BUFFER_LENGTH) flushPrints();
};

function streamTo(sink: Sink, fd?: number): object {
  const stream = new EventEmitter();
  const finish = (rest: unknown[]): void => {
    const callback = rest.at(-1);
    if (typeof callback === "function") process.nextTick(callback);
  };
  return Object.assign(stream, {
    fd,
    writable: true,
    write(data: string | Uint8Array, ...rest: unknown[]): boolean {
      if (typeof data !== "string" && !ArrayBuffer.isView(data))
        throw new TypeError('The "chunk" argument must be a string or a Buffer');
      sink(data);
      finish(rest);
      return true;
    },
    end(...rest: unknown[]): void {
      if (typeof rest[0] === "string") sink(rest[0]);
      finish(rest);
    },
  });
}

export function fileStream(sink: Sink): object {
  return streamTo(sink);
}

/** Sends standard output to `stdout`, and standard error to the prints. */
export function redirectOutput(stdout: Sink): void {
  const line =
    (sink: Sink) =>
    (...values: unknown[]): void =>
      sink(`${format(...values)}\n`);
  const [log, error] = [line(stdout), line(print)];
  const dir = (value: unknown, options?: object): void => log(inspect(value, options));
  Object.defineProperty(process, "stdout", { value: streamTo(stdout, 1), configurable: true });
  Object.defineProperty(process, "stderr", { value: streamTo(print, 2), configurable: true });
  Object.assign(console, { log, info: log, debug: log, dir, error, warn: error });
}
