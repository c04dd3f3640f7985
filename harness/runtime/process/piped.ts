import { randomBytes } from "node:crypto";
import { closeSync, constants, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { Limits } from "../../problem/model/verdict.ts";
import type { Box, Command, Started } from "./box.ts";
import { runTool } from "./tools.ts";

/** A process whose standard input and output the judge holds while it runs. */
export interface Piped extends Started {
  output: Readable;
  /** What comes after the end of its input, or of the process, is dropped. */
  write(chunk: Buffer): void;
  endInput(): void;
  close(): void;
}

function joined(started: Started, input: Writable, output: Readable, release?: () => void): Piped {
  input.on("error", () => {});
  output.on("error", () => {});
  return {
    ...started,
    output,
    write: (chunk) => void (input.writable && input.write(chunk)),
    endInput: () => void (input.writable && input.end(() => input.destroy())),
    close() {
      started.kill();
      input.destroy();
      output.destroy();
      release?.();
    },
  };
}

/** Opening `/dev/stdin` waits for a writer, which after the end of the input would never come. */
function wakeOpeners(path: string): void {
  try {
    closeSync(openSync(path, constants.O_WRONLY | constants.O_NONBLOCK));
  } catch {
    // The process has closed its end.
  }
}

/** Node's pipes are sockets, which on Linux a program cannot open as `/dev/stdin`. There they are named pipes instead. */
export async function startPiped(box: Box, command: Command, limits: Limits): Promise<Piped> {
  if (process.platform !== "linux") {
    const started = box.start(command, { stdio: ["pipe", "pipe", "pipe", "ignore"], limits });
    return joined(started, started.child.stdin as Writable, started.child.stdout as Readable);
  }
  const newPath = (): string => join(box.exchangeFolder, randomBytes(12).toString("hex"));
  const [inputPath, outputPath] = [newPath(), newPath()];
  const made = await runTool(["/bin/sh", "-c", 'command -p mkfifo -m 666 "$@"', "sh", inputPath, outputPath]);
  if (!made.ok) throw new Error(`cannot make a pipe: ${made.stderr.trim()}`);
  // The reading end comes first, since opening the other waits for one.
  const open = (path: string): [number, number] => [
    openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
    openSync(path, constants.O_WRONLY),
  ];
  const [[stdin, inputEnd], [outputEnd, stdout]] = [open(inputPath), open(outputPath)];
  const input = new Socket({ fd: inputEnd, readable: false });
  const output = new Socket({ fd: outputEnd, writable: false });
  const timer = setInterval(() => input.destroyed && wakeOpeners(inputPath), 50);
  const release = (): void => {
    clearInterval(timer);
    for (const path of [inputPath, outputPath]) rmSync(path, { force: true });
  };
  try {
    return joined(box.start(command, { stdio: [stdin, stdout, "pipe", "ignore"], limits }), input, output, release);
  } catch (error) {
    input.destroy();
    output.destroy();
    release();
    throw error;
  } finally {
    closeSync(stdin);
    closeSync(stdout);
  }
}
