import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Readable, Writable } from "node:stream";
import { Worker } from "node:worker_threads";
import { writeFully } from "../../line-channel.ts";
import { THREAD_OPTIONS, UNCAUGHT_REPORT } from "../layout.ts";

/**
 * Runs a program on Windows as it would run elsewhere. Windows fixes the main thread's stack in the executable, so the
 * program gets a thread, whose standard streams then have to be made the real ones. It has no /dev/stdin either.
 */

const DEVICES: Record<string, number> = { "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2 };

/** Starts `program` with this file loaded first. */
export function runInThread(program: string): void {
  // Without `stdin`, Node would end the stream that stands in for it.
  new Worker(program, { ...THREAD_OPTIONS, stdin: true, execArgv: ["--require", __filename] })
    .on("error", (error) => {
      writeFully(2, Buffer.from(`${UNCAUGHT_REPORT}\n${error instanceof Error ? error.stack : `Uncaught ${error}`}\n`));
      process.exitCode = 1;
    })
    .on("exit", (code) => {
      process.exitCode ||= code;
    });
}

function readInput(): Buffer | null {
  const chunk = Buffer.allocUnsafe(1 << 16);
  try {
    const count = fs.readSync(0, chunk);
    return count > 0 ? chunk.subarray(0, count) : null;
  } catch {
    // How a pipe ends on Windows.
    return null;
  }
}

function input(options?: object): Readable {
  const stream: Readable = new Readable({
    ...options,
    highWaterMark: 0,
    // Reading blocks, so whatever the last piece set off goes first.
    read: () => void setImmediate(() => stream.push(readInput())),
  });
  return Object.assign(stream, { fd: 0 });
}

function writingTo(fd: number, stream: Writable = new Writable()): Writable {
  const write = (chunk: Buffer | string, encoding: BufferEncoding, done: () => void): void => {
    writeFully(fd, typeof chunk === "string" ? Buffer.from(chunk, encoding) : chunk);
    done();
  };
  return Object.assign(stream, { fd, _write: write, _writev: undefined });
}

export function connectStandardStreams(): void {
  Object.defineProperty(process, "stdin", { value: input(), configurable: true });

  writingTo(1, process.stdout);
  writingTo(2, process.stderr);
}

export function supplyDevices(): void {
  const redirect = (target: object, name: string, use?: (fd: number, ...rest: never[]) => unknown): void => {
    const real = Reflect.get(target, name);
    Reflect.set(target, name, (path: unknown, ...rest: never[]) => {
      const fd = typeof path === "string" ? DEVICES[path] : undefined;
      return fd === undefined ? real(path, ...rest) : (use ?? real)(fd, ...rest);
    });
  };
  for (const name of ["readFileSync", "readFile", "writeFileSync", "appendFileSync"]) redirect(fs, name);
  redirect(fs, "openSync", (fd) => fd);
  redirect(fs, "createReadStream", (_, options?: string | object) =>
    input(typeof options === "string" ? { encoding: options } : options),
  );
  redirect(fs, "createWriteStream", (fd) => writingTo(fd));
  redirect(fs.promises, "readFile", async (fd, options) => fs.readFileSync(fd, options));
  syncBuiltinESMExports();
}
