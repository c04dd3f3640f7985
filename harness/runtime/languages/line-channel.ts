import { readSync, writeSync } from "node:fs";

/** The driver's end of the protocol in docs/drivers.md, for drivers that run on Node. */

const CHANNEL = 3;
const NEWLINE = 10;
const stringify = JSON.stringify;
// Taken now, since a solution may replace what `fs` exports.
const read = readSync;
const write = writeSync;

export function writeFully(descriptor: number, data: Uint8Array): void {
  for (let done = 0; done < data.length; ) {
    try {
      done += write(descriptor, data, done);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
}

/** A driver that was started ahead of its solution waits here until the files are in place. */
export function standBy(): void {
  if (!process.env.KATA_STANDBY) return;
  delete process.env.KATA_STANDBY;
  if (read(CHANNEL, Buffer.alloc(1), 0, 1, null) === 0) process.exit();
}

export function sendAnswer(answer: object): void {
  writeFully(CHANNEL, Buffer.from(`${stringify(answer)}\n`));
}

/** Has the judge answer a callback. It sends nothing else meanwhile, so no request is read by mistake. */
export function askJudge(call: unknown[]): unknown {
  sendAnswer({ call });
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== NEWLINE) {
    const chunk = Buffer.allocUnsafe(1024);
    const count = read(CHANNEL, chunk, 0, chunk.length, null);
    if (count === 0) throw new Error("the judge has gone");
    chunks.push(chunk.subarray(0, count));
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

export interface Request {
  /** Zero for `run`; for `time`, how many calls to make. */
  calls: number;
  json: string;
}

/** Blocks between requests, and ends when the judge closes the channel. */
export function* readRequests(): Generator<Request> {
  let buffer = Buffer.allocUnsafeSlow(1 << 16);
  let filled = 0;
  for (;;) {
    if (filled === buffer.length) buffer = Buffer.concat([buffer], 4 * filled);
    const count = read(CHANNEL, buffer, filled, buffer.length - filled, null);
    if (count === 0) return;
    const received = buffer.subarray(0, filled + count);
    let start = 0;
    for (let end = received.indexOf(NEWLINE, filled); end >= 0; end = received.indexOf(NEWLINE, start)) {
      const [head = "", calls = "0"] =
        /^(?:run|time (\d+)) /.exec(received.toString("latin1", start, start + 24)) ?? [];
      yield { calls: Number(calls), json: received.toString("utf8", start + head.length, end) };
      start = end + 1;
    }
    filled = start === 0 ? received.length : received.copy(buffer, 0, start);
  }
}
