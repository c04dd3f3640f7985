import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { formatBytes } from "../harness/problem/model/quantity.ts";
import { readUsage } from "../harness/runtime/process/meter.ts";
import { findExecutables } from "../harness/runtime/process/tools.ts";
import { KATA, report, scratchFolder } from "./measure.ts";
import { watching } from "./watching.ts";
import { WRONG_AT, type WrongAt } from "./wrong-at.ts";

const IDLE_MS = 20_000;
const wrongAt = WRONG_AT.ts as WrongAt;

/** It rises until V8 next collects its old garbage, so its lowest in a stretch says most about a leak. */
const residentBytes = (pid: number): number =>
  1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);

/** Gives the processes that it had at the end. */
async function saveAndRest(pid: number, saves: number, save: (answer: number) => Promise<void>): Promise<number[]> {
  const sizes: number[] = [];
  while (sizes.length < saves) {
    await save(-10_000 - sizes.length);
    sizes.push(residentBytes(pid));
  }
  const fifths = [0, 1, 2, 3, 4].map((at) =>
    formatBytes(Math.min(...sizes.slice((at * saves) / 5, ((at + 1) * saves) / 5))),
  );
  report(`  least memory in each fifth of ${saves} saves`, fifths.join(", "));
  // V8 tidies its heap once, some seconds after the work stops.
  await sleep(IDLE_MS);
  const before = readUsage(pid);
  await sleep(IDLE_MS);
  const after = readUsage(pid);
  report(
    `  CPU time of all its processes in ${IDLE_MS / 1000} s at rest`,
    `${(after?.cpuMs ?? 0) - (before?.cpuMs ?? 0)} ms`,
  );
  return after?.pids ?? [];
}

function inWatch(saves: number): Promise<number[]> {
  return watching("queens-attack", "ts", (terminal, file) =>
    saveAndRest(terminal.pid(), saves, async (answer) => {
      writeFileSync(file, wrongAt(2, answer));
      await terminal.waitFor(new RegExp(`returned +${answer}\\b[^]*Waiting for a save`));
    }),
  );
}

async function inServe(saves: number): Promise<number[]> {
  const root = scratchFolder({ "solutions/queens-attack/mine.ts": wrongAt(4, 0) });
  const [command = "", ...argv] = [...KATA, "serve", "--no-open", "--port", "0"];
  const server = spawn(command, argv, { cwd: root, stdio: ["ignore", "pipe", "ignore"] });
  const browser = await chromium.launch({ executablePath: findExecutables("chromium")[0] ?? "chromium" });
  try {
    const address = new URL(String(await once(server.stdout, "data")));
    const page = await browser.newPage({ bypassCSP: true });
    await page.goto(new URL(`/problems/queens-attack${address.search}`, address).href);
    await page.locator(".cm-content").waitFor();
    return await saveAndRest(server.pid ?? 0, saves, async (answer) => {
      writeFileSync(`${root}/solutions/queens-attack/mine.ts`, wrongAt(4, answer));
      await page.waitForFunction(`document.querySelector(".results").textContent.includes("${answer}")`);
    });
  } finally {
    server.kill();
    await Promise.all([once(server, "exit"), browser.close()]);
  }
}

/** `npm run bench -- idle [SAVES]`, on Linux: what a long `watch` or `serve` holds, uses at rest, and leaves behind. */
export async function run([saves = "1000"]: string[]): Promise<void> {
  for (const [name, measure] of Object.entries({ watch: inWatch, serve: inServe })) {
    report(`kata ${name}`, "");
    const pids = await measure(Number(saves));
    await sleep(2000);
    const left = pids.filter((pid) => existsSync(`/proc/${pid}/exe`));
    report("  processes left after it ends", `${left.length} of ${pids.length}`);
  }
}
