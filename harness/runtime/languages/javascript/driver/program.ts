import fs from "node:fs";
import type { Answer, Server } from "./call.ts";
import { cpuMs, wallMs } from "./clock.ts";
import { ExitCall } from "./errors.ts";
import { loadSolution } from "./modules.ts";
import { fileStream, flushPrints, print, redirectOutput, type Sink } from "./output.ts";

/**
 * Runs a stdin program many times in one process by standing in for its input and output. The imitation need not be
 * perfect: the judge checks every failure in a real process.
 */

const OUTPUT_PATH = "/kata-output";
const MAX_OUTPUT_BYTES = 1 << 27;
const later = setImmediate;
const parse = JSON.parse;

interface Capture {
  sink: Sink;
  bytes(): Buffer;
}

function capture(isOpen: () => boolean): Capture {
  const chunks: Buffer[] = [];
  let text = "";
  let total = 0;
  const pack = (data: Buffer): void => {
    total += data.length;
    chunks.push(data);
    if (total > MAX_OUTPUT_BYTES) throw new Error("too much output");
  };
  const packText = (): void => {
    pack(Buffer.from(text));
    text = "";
  };
  return {
    sink(data) {
      if (!isOpen()) return;
      if (typeof data === "string") text += data;
      if (typeof data !== "string" || text.length > 1 << 16) packText();
      if (typeof data !== "string") pack(Buffer.from(data));
    },
    bytes: () => Buffer.concat([...chunks, Buffer.from(text)]),
  };
}

function substituteFs(input: Buffer, stdout: Sink, outputFile: Sink, stdin: () => unknown): object {
  let offset = 0;
  const isInput = (file: unknown): boolean => file === 0 || file === "/dev/stdin";
  const sinkOf = (file: unknown): Sink | undefined =>
    file === 1 || file === "/dev/stdout" ? stdout : file === 2 ? print : file === OUTPUT_PATH ? outputFile : undefined;
  const writer =
    (real: (...values: never[]) => unknown) =>
    (file: unknown, data: string | Buffer, ...rest: unknown[]): unknown => {
      const sink = sinkOf(file);
      if (!sink) return Reflect.apply(real, fs, [file, data, ...rest]);
      const [start = 0, length = data.length] = rest.filter((value) => typeof value === "number");
      const part = typeof data === "string" ? data : data.subarray(start, start + length);
      sink(part);
      return Buffer.byteLength(part);
    };
  const overrides = {
    readFileSync(file: fs.PathLike, options?: BufferEncoding | { encoding?: BufferEncoding }): string | Buffer {
      if (!isInput(file)) return fs.readFileSync(file, options);
      const rest = input.subarray(offset);
      offset = input.length;
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? rest.toString(encoding) : rest;
    },
    readSync(descriptor: number, target: Uint8Array, start = 0, length = target.length - start): number {
      if (!isInput(descriptor)) return fs.readSync(descriptor, target, start, length, null);
      const count = input.copy(target, start, offset, Math.min(input.length, offset + length));
      offset += count;
      return count;
    },
    writeSync: writer(fs.writeSync),
    writeFileSync: writer(fs.writeFileSync),
    appendFileSync: writer(fs.appendFileSync),
    createReadStream: (file: fs.PathLike): unknown => (isInput(file) ? stdin() : fs.createReadStream(file)),
    createWriteStream(file: fs.PathLike): unknown {
      const sink = sinkOf(file);
      return sink ? fileStream(sink) : fs.createWriteStream(file);
    },
  };
  return Object.setPrototypeOf(overrides, fs);
}

export function programServer(): Server {
  const { Readable } = require("node:stream");
  process.env.OUTPUT_PATH = OUTPUT_PATH;
  let onError = (_error: unknown): void => {};
  process.on("uncaughtException", (error) => onError(error));

  async function runOnce(stdinText: string): Promise<Answer> {
    const input = Buffer.from(stdinText);
    let stop: { error: unknown } | undefined;
    onError = (error): void => {
      stop ??= { error };
    };
    const [stdout, outputFile] = [capture(() => !stop), capture(() => !stop)];
    let stream: unknown;
    const stdin = (): unknown => {
      stream ??= Object.assign(new Readable({ read(): void {} }), { fd: 0 });
      return stream;
    };
    const feed = (): void => {
      const readable = stream as import("node:stream").Readable | undefined;
      if (!readable || fed) return;
      fed = true;
      // In the pieces that Node would read, since a program that takes the first for the whole is wrong.
      for (let start = 0; start < input.length; start += 1 << 16)
        readable.push(input.subarray(start, start + (1 << 16)));
      readable.push(null);
    };
    let fed = false;
    redirectOutput(stdout.sink);
    Object.defineProperty(process, "stdin", { get: stdin, configurable: true });
    process.exitCode = undefined;
    process.exit = (code): never => {
      onError(new ExitCall(Number(code ?? process.exitCode ?? 0)));
      throw stop?.error;
    };
    const start = cpuMs();
    try {
      const substitutes = { fs: substituteFs(input, stdout.sink, outputFile.sink, stdin) };
      loadSolution({ exports: {}, variables: {} }, [], { asMain: true, substitutes });
    } catch (error) {
      onError(error);
    }
    const busy = (): boolean =>
      (stream !== undefined && !fed) ||
      process.getActiveResourcesInfo().some((kind) => kind === "Timeout" || kind.startsWith("FS"));
    for (let quietTurns = 0; quietTurns < 2 && !stop; quietTurns = busy() ? 0 : quietTurns + 1) {
      feed();
      await new Promise((resolve) => later(resolve));
    }
    const ended = stop;
    stop = undefined;
    for (const event of ["beforeExit", "exit"] as const) {
      for (const listener of process.listeners(event as "exit")) listener(0);
      process.removeAllListeners(event);
    }
    stop = { error: undefined };
    flushPrints();
    if (ended && !(ended.error instanceof ExitCall && ended.error.code === 0)) throw ended.error;
    if (process.exitCode) throw new ExitCall(Number(process.exitCode));
    const written = outputFile.bytes();
    return { stdout: (written.length > 0 ? written : stdout.bytes()).toString("latin1"), ms: cpuMs() - start };
  }

  return {
    run: (json) => runOnce(parse(json)),
    async time(json, calls) {
      const inputs: string[] = parse(json);
      const start = wallMs();
      for (let index = 0; index < calls; index++) await runOnce(inputs[index % inputs.length] ?? "");
      return { ms: wallMs() - start };
    },
  };
}
