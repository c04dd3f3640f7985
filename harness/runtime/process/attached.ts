import { type ChildProcess, type IOType, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { Command, Ending } from "./box.ts";
import type { Converse, DriverCommand } from "./channel.ts";
import { cleanUpAtExit, cleanUpNow } from "./cleanup.ts";
import { drainStreams } from "./prints.ts";
import { MARK_VARIABLE } from "./sweep.js";

const ECHO_MS = 20;

/** The one limit: a program's output is kept in a file, and an endless print loop must not fill the disk. */
export const MAX_OUTPUT_BYTES: number = 256 * MEGABYTE;

const WITH_STACK = '{ ulimit -s "$1" || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null; shift; exec "$@"';

/**
 * Starts a command as the user would: in their environment and their terminal's process group, uncontained and with
 * no limit. It and what it starts still end with the judge.
 */
function startAttached(command: Command, stdio: (IOType | number)[]): { child: ChildProcess; ended: Promise<Ending> } {
  const mark = randomBytes(12).toString("hex");
  cleanUpAtExit(`mark ${mark}`);
  const stack = String(Math.ceil((command.stackBytes ?? 8 * MEGABYTE) / 1024));
  const [program = "", ...argv] =
    process.platform === "win32" ? command.argv : ["/bin/sh", "-c", WITH_STACK, "sh", stack, ...command.argv];
  const child = spawn(program, argv, { stdio, env: { ...process.env, ...command.env, [MARK_VARIABLE]: mark } });
  const kill = (): boolean => child.kill("SIGKILL");
  process.once("exit", kill);
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on("error", reject).once("exit", (code, signal) => resolve({ code, signal }));
  }).finally(() => {
    process.off("exit", kill);
    cleanUpNow(`mark ${mark}`);
  });
  return { child, ended };
}

/** Puts one request to a driver. Its standard output goes to the descriptor `stdout`. No `line` means that it died. */
export async function askAttached(
  command: DriverCommand,
  request: string,
  stdout: number,
  converse?: Converse,
): Promise<{ line: string | undefined; ending: Ending }> {
  const { overStdio } = command;
  const { child, ended } = startAttached(command, overStdio ? ["pipe", "pipe", 2] : [0, stdout, 2, "pipe"]);
  if (child.pid === undefined) await ended;
  const requests = (overStdio ? child.stdin : child.stdio[3]) as Writable;
  const answers = (overStdio ? child.stdout : child.stdio[3]) as Readable;
  // The first line only says that the driver is ready.
  const lines: string[] = [];
  createInterface({ input: answers })
    .on("error", () => {})
    .on("line", (line) => {
      const response = converse?.(line);
      if (response !== undefined) requests.write(`${response}\n`);
      else if (lines.push(line) === 2) void (command.endsItself ? requests.end() : child.kill("SIGKILL"));
    });
  requests.on("error", () => {}).write(`${request}\n`);
  const ending = await ended;
  await drainStreams([answers]);
  requests.destroy();
  return { line: lines[1], ending };
}

/** Runs a program on `stdin`, passing its output to `echo` as it comes. `folder` takes the files that this needs. */
export async function runAttached(
  command: Command,
  stdin: string,
  folder: string,
  echo: (chunk: Buffer) => void,
): Promise<{ output: Buffer; ending: Ending }> {
  const [inputPath, outputPath] = [join(folder, "input"), join(folder, "output")];
  writeFileSync(inputPath, stdin);
  writeFileSync(outputPath, "");
  const input = openSync(inputPath, "r");
  const env = { ...command.env, OUTPUT_PATH: outputPath };
  // A file, as in a judged run: Node's pipes are sockets, which a program cannot open as /dev/stdout.
  const stdoutPath = join(folder, "stdout");
  const stdout = openSync(stdoutPath, "a+");
  let shown = 0;
  const showNew = (): void => {
    const chunk = Buffer.allocUnsafe(Math.min(MEGABYTE, Math.max(0, fstatSync(stdout).size - shown)));
    const count = readSync(stdout, chunk, 0, chunk.length, shown);
    shown += count;
    if (count > 0) echo(chunk.subarray(0, count));
  };
  const { child, ended } = startAttached({ ...command, env }, [input, stdout, 2]);
  const isFlooded = (): boolean => fstatSync(stdout).size + statSync(outputPath).size > MAX_OUTPUT_BYTES;
  const timer = setInterval(() => (isFlooded() ? child.kill("SIGKILL") : showNew()), ECHO_MS);
  try {
    const ending = await ended;
    if (isFlooded()) return { output: Buffer.alloc(0), ending: { code: null, signal: "SIGXFSZ" } };
    while (shown < fstatSync(stdout).size) showNew();
    const written = readFileSync(outputPath);
    return { output: written.length > 0 ? written : readFileSync(stdoutPath), ending };
  } finally {
    clearInterval(timer);
    closeSync(input);
    closeSync(stdout);
  }
}
