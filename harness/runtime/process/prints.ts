import type { Readable } from "node:stream";
import { decodeBytes } from "../../problem/model/bytes.ts";

const KEPT_BYTES = 32 * 1024;

/** Counts what a process prints, and keeps the start, which is shown, and the end, where a crash explains itself. */
export interface Prints {
  bytes(): number;
  head(): string;
  /** The head, after which another begins. */
  takeHead(): string;
  tail(): string;
  /** Resolves once the streams have ended, or soon if a stray descendant holds them open. */
  drain(): Promise<void>;
}

/** A program's output as text. Runtimes on Windows write CRLF for the line feed that the program asked for. */
export function decodeOutput(bytes: Buffer): string {
  const text = decodeBytes(bytes);
  return process.platform === "win32" ? text.replaceAll("\r\n", "\n") : text;
}

export function collectPrints(streams: (Readable | null)[], onData: () => void): Prints {
  const open = streams.filter((stream) => stream !== null);
  let head: Buffer = Buffer.alloc(0);
  let tail: Buffer = head;
  let bytes = 0;
  for (const stream of open) {
    stream.on("error", () => {});
    stream.on("data", (chunk: Buffer) => {
      if (head.length < KEPT_BYTES) head = Buffer.concat([head, chunk]).subarray(0, KEPT_BYTES);
      tail = (chunk.length >= KEPT_BYTES ? chunk : Buffer.concat([tail, chunk])).subarray(-KEPT_BYTES);
      bytes += chunk.length;
      onData();
    });
  }
  return {
    bytes: () => bytes,
    head: () => decodeOutput(head),
    takeHead() {
      const taken = head;
      head = Buffer.alloc(0);
      return decodeBytes(taken);
    },
    tail: () => decodeOutput(tail),
    drain: () => drainStreams(open),
  };
}

export async function drainStreams(streams: Readable[]): Promise<void> {
  const closed = streams.map((stream) => stream.closed || new Promise((resolve) => stream.once("close", resolve)));
  // After the timer, one more turn of the event loop reads whatever is already waiting.
  const timer = setTimeout(() => {
    setImmediate(() => {
      for (const stream of streams) stream.destroy();
    });
  }, 200);
  await Promise.all(closed);
  clearTimeout(timer);
}
