import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { harnessPath } from "../../problem/model/package.ts";
import { sweep, sweepAll } from "./sweep.js";

/**
 * Everything that must not outlive the judge. It is swept at exit; a copy goes to a small reaper process, which sweeps
 * it if the judge is killed. Windows needs no reaper: there each process is in a job that ends with the judge.
 */
const entries = new Set<string>();
let reaper: Socket | undefined;
let opened = false;
let linesSinceClear = 0;

/** The pipe to the reaper, which `launch.sh` writes to. */
export function reaperPipe(): Socket | undefined {
  if (opened) return reaper;
  opened = true;
  process.once("exit", () => {
    sweepAll(entries);
    reaper?.write("done\n");
  });
  if (process.platform === "win32") return undefined;
  const argv = [
    harnessPath("runtime", "process", "reaper.sh"),
    process.execPath,
    harnessPath("runtime", "process", "reap.js"),
  ];
  const child = spawn("/bin/sh", argv, { detached: true, stdio: ["pipe", "ignore", "ignore"], env: {}, cwd: "/" });
  child.on("error", () => {}).unref();
  reaper = (child.stdin as Socket).on("error", () => {}).unref();
  return reaper;
}

export function cleanUpAtExit(entry: string): void {
  entries.add(entry);
  reaperPipe()?.write(`+${entry}\n`);
}

/** A new folder that only the judge can enter, on the clean-up list as `folder PATH`. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "kata-")));
  cleanUpAtExit(`folder ${folder}`);
  return folder;
}

/** Sweeps the entry now and takes it off the clean-up list. */
export function cleanUpNow(entry: string): void {
  if (!entries.delete(entry)) return;
  sweep(entry);
  // A long-running judge restates the clean-up list now and then, so that the reaper's copy stays small.
  const restate = ++linesSinceClear % 200 === 0;
  reaper?.write(restate ? `clear\n${[...entries].map((kept) => `+${kept}\n`).join("")}` : `-${entry}\n`);
}
