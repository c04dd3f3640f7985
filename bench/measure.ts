import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { harnessPath } from "../harness/problem/model/package.ts";

export const KATA: string[] = [process.execPath, harnessPath("bin", "kata.js")];

/** Loading extra certificates would add 60 ms to every start of Node. */
delete process.env.NODE_EXTRA_CA_CERTS;

export interface Timed {
  seconds: number;
  status: number | null;
  stdout: string;
  stderr: string;
  /** Of the command's own process, where /proc can tell. */
  peakBytes: number;
}

/** A folder with these files, removed at exit. */
export function scratchFolder(files: Record<string, string> = {}): string {
  const root = mkdtempSync(join(tmpdir(), "kata-bench-"));
  process.setMaxListeners(0).once("exit", () => rmSync(root, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

export function timeCommand(
  [command = "", ...argv]: string[],
  cwd: string,
  env: Record<string, string> = {},
): Promise<Timed> {
  const startedAt = performance.now();
  const child = spawn(command, argv, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const timed: Timed = { seconds: 0, status: null, stdout: "", stderr: "", peakBytes: 0 };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      timed[name] += text;
    });
  }
  const sampler = setInterval(() => {
    try {
      const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1];
      timed.peakBytes = Math.max(timed.peakBytes, Number(kilobytes ?? 0) * 1024);
    } catch {}
  }, 25);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => {
      clearInterval(sampler);
      resolve({ ...timed, status, seconds: (performance.now() - startedAt) / 1000 });
    });
  });
}

/** `timeCommand`, for a command whose failure would make the figure meaningless. */
export async function timeSuccess(argv: string[], cwd: string, env: Record<string, string> = {}): Promise<Timed> {
  const timed = await timeCommand(argv, cwd, env);
  if (timed.status !== 0)
    throw new Error(
      `${argv.join(" ")} exited with ${timed.status}\n${timed.stdout.slice(-2000)}${timed.stderr.slice(-2000)}`,
    );
  return timed;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export function report(name: string, figure: string): void {
  console.log(`  ${name.padEnd(60)}${figure.padStart(12)}`);
}
