import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, chownSync, mkdirSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { harnessPath } from "../../problem/model/package.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import { cleanUpAtExit, cleanUpNow, reaperPipe, temporaryFolder } from "./cleanup.ts";
import { claimIdentity } from "./identity.ts";
import { type Isolation, isRoot } from "./isolation.ts";
import { readUsage } from "./meter.ts";
import { sandboxPrefix, unprivilegedPrefix } from "./sandbox.ts";
import { kill, MARK_VARIABLE, sweep } from "./sweep.js";
import { confineToJob } from "./windows.ts";

export type Files = Record<string, Uint8Array | string>;

export interface Command {
  argv: string[];
  env?: Record<string, string> | undefined;
  /** The main thread's stack; 8 MB unless given. macOS grants just under 64 MB at most. */
  stackBytes?: number | undefined;
  /** Address space that the runtime reserves without using, which the data limit must leave room for. */
  reservedBytes?: number | undefined;
}

export interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Where the system still knows it after the end. */
  peakBytes?: number | undefined;
}

export interface Started {
  child: ChildProcess;
  /** Rejects when the process could not be started at all. */
  ended: Promise<Ending>;
  /** Ends the process and everything it started. */
  kill(): void;
}

export type Stdio = "pipe" | "ignore" | number;

export interface StartOptions {
  /** Descriptors 0 to 3. */
  stdio: [Stdio, Stdio, Stdio, Stdio];
  limits: Limits;
  /** Files of the judge's that the process may write to. */
  writable?: string[] | undefined;
}

/** A private folder, and the isolation under which the files in it are run. */
export interface Box {
  /** Holds the files: read-only to what runs, except in a box for compiling, where it is also the working folder. */
  folder: string;
  /** For the judge's own files. What runs can open one whose name it is told, but not list, add or replace any. */
  exchangeFolder: string;
  start(command: Command, options: StartOptions): Started;
  close(): Promise<void>;
}

export interface BoxOptions {
  isolation: Isolation;
  files: Files;
  /** Paths of the toolchain, beyond the system's own folders. */
  mounts: string[];
  compiling?: boolean | undefined;
  /** Ends everything in the box, and lets nothing more start. */
  signal?: AbortSignal | undefined;
}

export async function openBox({ isolation, files, mounts, compiling = false, signal }: BoxOptions): Promise<Box> {
  const { level } = isolation;
  const identity = level !== "process" && isRoot() ? await claimIdentity(level === "user") : undefined;
  const uid = identity?.uid;
  const root = makeRoot(level === "user" ? uid : undefined);
  const mark = randomBytes(12).toString("hex");
  const strays = level === "user" ? `user ${uid}` : level === "process" ? `mark ${mark}` : undefined;
  if (strays) cleanUpAtExit(strays);
  const folder = join(root, "program");
  const exchangeFolder = join(root, "exchange");
  const scratch = level === "sandbox" ? "/tmp" : join(root, "scratch");
  makeFolder(exchangeFolder, 0o711);
  makeFolder(folder, 0o755, compiling ? uid : undefined);
  if (level !== "sandbox") makeFolder(scratch, 0o700, uid);
  writeFiles(folder, files);
  const cwd = compiling ? folder : scratch;
  const running = new Set<Started>();
  const killAll = (): void => {
    for (const started of running) started.kill();
  };
  signal?.addEventListener("abort", killAll);

  const prefix = (writable: string[]): string[] => {
    if (isolation.level === "process") return [];
    if (isolation.level === "user") return unprivilegedPrefix(isolation.tools, uid);
    const paths = compiling
      ? { readable: mounts, writable: [folder, ...writable] }
      : { readable: [...mounts, folder], writable };
    return sandboxPrefix(isolation.tools, { ...paths, hidden: isolation.hidden, cwd, uid });
  };

  return {
    folder,
    exchangeFolder,
    start(command, options) {
      signal?.throwIfAborted();
      const env = {
        ...baseEnvironment(scratch),
        ...(level === "process" && { [MARK_VARIABLE]: mark }),
        ...command.env,
      };
      const argv = [...prefix(options.writable ?? []), ...command.argv];
      const started = launch({ ...command, argv, env }, options, cwd, level === "sandbox");
      running.add(started);
      const forget = (): void => {
        running.delete(started);
        if (level === "user" && strays && running.size === 0) sweep(strays);
      };
      started.ended.then(forget, forget);
      return started;
    },
    async close() {
      signal?.removeEventListener("abort", killAll);
      const endings = [...running].map((started) => started.ended);
      killAll();
      await Promise.allSettled(endings);
      if (strays) cleanUpNow(strays);
      cleanUpNow(`folder ${root}`);
      identity?.release();
    },
  };
}

/** Only the judge and the box's own user can enter it. */
function makeRoot(uid: number | undefined): string {
  const root = temporaryFolder();
  if (uid !== undefined) {
    chownSync(root, 0, uid);
    chmodSync(root, 0o710);
  }
  return root;
}

/** Modes are set outright, since a strict umask would lock the box's user out. */
function makeFolder(path: string, mode: number, owner?: number): void {
  mkdirSync(path, { recursive: true });
  chmodSync(path, mode);
  if (owner !== undefined) chownSync(path, owner, owner);
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    if (!path.startsWith(folder)) throw new Error(`the file name ${name} leaves its folder`);
    for (let parent = dirname(path); parent !== folder; parent = dirname(parent)) makeFolder(parent, 0o755);
    writeFileSync(path, content);
    chmodSync(path, 0o755);
  }
}

/** Where Windows and its programs lie. Rust finds Visual Studio's linker by these, and the C library its shell. */
const WINDOWS_PLACES = /^(SystemRoot|ComSpec|PATHEXT|Program(Data|W6432|Files.*)|VCINSTALLDIR|VSINSTALLDIR|LIB)$/i;

/** Nothing else of the user's environment is passed on. */
function baseEnvironment(scratch: string): Record<string, string> {
  if (process.platform === "win32") {
    const kept = Object.entries(process.env).filter(([name]) => WINDOWS_PLACES.test(name));
    return { ...Object.fromEntries(kept), PATH: process.env.PATH ?? "", TEMP: scratch, TMP: scratch };
  }
  return { PATH: "/usr/local/bin:/usr/bin:/bin", HOME: scratch, TMPDIR: scratch, LANG: "C.UTF-8" };
}

function launch(command: Command, { stdio, limits }: StartOptions, cwd: string, sandboxed: boolean): Started {
  const { stackBytes = 8 * MEGABYTE, reservedBytes = 0, env } = command;
  const reaper = reaperPipe();
  // These stop only what is too sudden for the watchdog, so they are loose.
  const dataBytes = 2 * limits.memoryBytes + reservedBytes + 256 * MEGABYTE;
  const ulimits = [stackBytes / 1024, dataBytes / 1024, (limits.outputBytes + MEGABYTE) / 512].map((limit) =>
    String(Math.ceil(limit)),
  );
  const [program = "", ...argv] = reaper
    ? ["/bin/sh", harnessPath("runtime", "process", "launch.sh"), ...ulimits, ...command.argv]
    : command.argv;
  const child = spawn(program, argv, {
    cwd,
    env,
    detached: !!reaper,
    windowsHide: true,
    stdio: reaper ? [...stdio, reaper] : stdio,
  });
  if (process.platform === "win32") return inJob(child);
  const group = `group ${child.pid}`;
  if (child.pid) cleanUpAtExit(group);
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on("error", reject).once("exit", (code, signal) => {
      cleanUpNow(group);
      resolve(sandboxed ? unwrapSignal(code, signal) : { code, signal });
    });
  });
  return {
    child,
    ended,
    kill() {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
      // Outside a sandbox, descendants that left the group do not end with it.
      if (!sandboxed) for (const pid of readUsage(child.pid)?.pids ?? []) kill(pid);
      sweep(group);
    },
  };
}

function inJob(child: ChildProcess): Started {
  const endJob = child.pid ? confineToJob(child.pid) : undefined;
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on("error", reject).once("exit", (code, signal) => {
      resolve({ code, signal, peakBytes: endJob?.() });
    });
  });
  return { child, ended, kill: () => void child.kill("SIGKILL") };
}

/** Bubblewrap reports its command's signal as a shell would. */
function unwrapSignal(code: number | null, signal: NodeJS.Signals | null): Ending {
  const name = Object.entries(constants.signals).find(([, number]) => code === 128 + number)?.[0];
  return name ? { code: null, signal: name as NodeJS.Signals } : { code, signal };
}
