import { randomBytes } from "node:crypto";
import { closeSync, fchmodSync, fstatSync, openSync, readSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Limits } from "../../problem/model/verdict.ts";
import type { Box, Command, Ending } from "./box.ts";
import { CHECK_INTERVAL_MS } from "./meter.ts";
import { collectPrints, type Prints } from "./prints.ts";
import { type Breach, watch } from "./watchdog.ts";

export interface Finished extends Ending {
  breach?: Breach | undefined;
  stdout: Buffer;
  /** What it wrote to the file named by `OUTPUT_PATH`. */
  outputFile: Buffer;
  stderr: Prints;
  /** As last read before the end; undefined if it ended before the first reading. */
  cpuMs: number | undefined;
  wallMs: number;
  memoryBytes: number;
}

interface ExchangeFile {
  path: string;
  descriptor: number;
}

/**
 * Runs a command to its end. Input and output are files rather than Node's pipes, which are sockets that a program
 * cannot open as `/dev/stdin`. The judge reads them through descriptors it opened beforehand, never by name.
 */
export async function runToEnd(
  box: Box,
  command: Command,
  limits: Limits,
  stdin: string | Uint8Array = "",
): Promise<Finished> {
  const files: ExchangeFile[] = [];
  const exchange = (content: string | Uint8Array, flags: string): ExchangeFile => {
    const path = join(box.exchangeFolder, randomBytes(12).toString("hex"));
    writeFileSync(path, content, { flag: "wx" });
    const file = { path, descriptor: openSync(path, flags) };
    files.push(file);
    fchmodSync(file.descriptor, 0o666);
    return file;
  };
  let timer: NodeJS.Timeout | undefined;
  try {
    const [input, stdout, outputFile] = [exchange(stdin, "r"), exchange("", "a+"), exchange("", "r")];
    const startedAt = performance.now();
    const { child, ended, kill } = box.start(
      { ...command, env: { ...command.env, OUTPUT_PATH: outputFile.path } },
      { stdio: [input.descriptor, stdout.descriptor, "pipe", "ignore"], limits, writable: [outputFile.path] },
    );
    if (child.pid === undefined) await ended;
    const watchdog = watch(child.pid ?? 0);
    watchdog.begin(limits);
    let breach: Breach | undefined;
    const written = (): number =>
      stderr.bytes() + fstatSync(stdout.descriptor).size + fstatSync(outputFile.descriptor).size;
    const check = (): void => {
      breach ??= written() > limits.outputBytes ? "output" : watchdog.check();
      if (breach) kill();
    };
    const stderr = collectPrints([child.stderr], check);
    timer = setInterval(check, CHECK_INTERVAL_MS);
    const ending = await ended;
    const wallMs = performance.now() - startedAt;
    clearInterval(timer);
    await stderr.drain();
    if (written() > limits.outputBytes) breach ??= "output";
    if ((ending.peakBytes ?? 0) > limits.memoryBytes) breach ??= "memory";
    // Output that was cut short by a full disk would pass for a wrong answer or a crash.
    if (!breach && isFull(box.exchangeFolder)) throw new Error(`the disk that holds ${tmpdir()} is full`);
    return {
      ...ending,
      breach,
      stdout: readStart(stdout, limits.outputBytes),
      outputFile: readStart(outputFile, limits.outputBytes),
      stderr,
      cpuMs: watchdog.cpuMs(),
      wallMs,
      memoryBytes: watchdog.memoryBytes(),
    };
  } finally {
    clearInterval(timer);
    for (const { path, descriptor } of files) {
      closeSync(descriptor);
      rmSync(path, { force: true, recursive: true });
    }
  }
}

function isFull(folder: string): boolean {
  const { bavail, bsize, blocks } = statfsSync(folder);
  return blocks > 0 && bavail * bsize < 65_536;
}

function readStart({ descriptor }: ExchangeFile, maxBytes: number): Buffer {
  const buffer = Buffer.alloc(Math.min(fstatSync(descriptor).size, maxBytes));
  return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, 0));
}
