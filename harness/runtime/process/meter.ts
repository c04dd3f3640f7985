import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { ProcessEntry } from "./process-entry.ts";
import { scanWindows } from "./windows.ts";

/** What a process and all its descendants have used, as the operating system counts it. */
export interface Usage {
  cpuMs: number;
  memoryBytes: number;
  pids: number[];
}

/** /proc counts in hundredths of a second on every Linux. */
const MS_PER_TICK = 10;

const hasProc = process.platform === "linux" && existsSync("/proc/self/stat");
const hasChildLists = hasProc && existsSync(`/proc/self/task/${process.pid}/children`);
const isWindows = process.platform === "win32";
let hasPs = true;

/** How old a reading may be. Where it takes a scan of all processes, it is too dear to take often. */
export const METER_INTERVAL_MS: number = hasChildLists ? 10 : hasProc || isWindows ? 30 : 100;

/** How often a watchdog is to be asked. It takes a reading that often only when a limit is near. */
export const CHECK_INTERVAL_MS = 10;

function readTree(root: number): ProcessEntry[] {
  return hasChildLists
    ? walkProc(root)
    : descendants(root, hasProc ? scanProc() : isWindows ? scanWindows() : scanPs());
}

/** Undefined when the process is gone, or when the system offers no way to look. */
export function readUsage(root: number): Usage | undefined {
  return usageOf(readTree(root));
}

/** `readUsage` over time. Only Linux adds a child that has ended to its parent, so elsewhere its last reading is kept. */
export function usageReader(root: number): () => Usage | undefined {
  if (hasProc) return () => readUsage(root);
  let before: ProcessEntry[] = [];
  let endedMs = 0;
  return () => {
    const tree = readTree(root);
    for (const { pid, cpuMs } of before)
      if (!tree.some((entry) => entry.pid === pid && entry.cpuMs >= cpuMs)) endedMs += cpuMs;
    before = tree;
    const usage = usageOf(tree);
    return usage && { ...usage, cpuMs: usage.cpuMs + endedMs };
  };
}

function usageOf(tree: ProcessEntry[]): Usage | undefined {
  if (tree.length === 0) return undefined;
  const sum = (pick: (entry: ProcessEntry) => number): number => tree.reduce((total, entry) => total + pick(entry), 0);
  return {
    cpuMs: sum((entry) => entry.cpuMs),
    memoryBytes: Math.max(
      sum((entry) => entry.residentBytes),
      ...tree.map((entry) => entry.peakBytes),
    ),
    pids: tree.map((entry) => entry.pid),
  };
}

function readProc(pid: number): ProcessEntry[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    // The command's name is the solution's to choose, and may hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ", 15);
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    const bytes = (pattern: RegExp): number => Number(pattern.exec(status)?.[1] ?? 0) * 1024;
    const ticks = fields.slice(11).reduce((total, field) => total + Number(field), 0);
    const [residentBytes, peakBytes] = [bytes(/\nVmRSS:\s*(\d+)/), bytes(/\nVmHWM:\s*(\d+)/)];
    return [{ pid, parent: Number(fields[1]), cpuMs: ticks * MS_PER_TICK, residentBytes, peakBytes }];
  } catch {
    return [];
  }
}

function walkProc(root: number): ProcessEntry[] {
  const tree = readProc(root);
  for (const { pid } of tree) {
    try {
      for (const thread of readdirSync(`/proc/${pid}/task`)) {
        const children = readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [];
        for (const child of children) tree.push(...readProc(Number(child)));
      }
    } catch {}
  }
  return tree;
}

function scanProc(): ProcessEntry[] {
  return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? readProc(Number(name)) : []));
}

function scanPs(): ProcessEntry[] {
  if (!hasPs) return [];
  const listing = spawnSync("/bin/ps", ["-A", "-o", "pid=,ppid=,rss=,time="], { encoding: "utf8" });
  const entries = parsePs(listing.stdout ?? "");
  hasPs = entries.length > 0;
  return entries;
}

/** Lines of pid, parent, resident kilobytes and CPU time as `[[days-]hours:]minutes:seconds`. */
export function parsePs(listing: string): ProcessEntry[] {
  return [...listing.matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s+(?:(\d+)-)?([\d:.]+)\s*$/gm)].map(
    ([, pid, parent, resident, days = "0", clock = ""]) => {
      const seconds = clock.split(":").reduce((total, part) => total * 60 + Number(part), 0) + Number(days) * 86_400;
      const residentBytes = Number(resident) * 1024;
      return {
        pid: Number(pid),
        parent: Number(parent),
        cpuMs: seconds * 1000,
        residentBytes,
        peakBytes: residentBytes,
      };
    },
  );
}

function descendants(root: number, all: ProcessEntry[]): ProcessEntry[] {
  const tree = all.filter((entry) => entry.pid === root);
  for (const { pid, createdAt = 0 } of tree)
    tree.push(
      ...all.filter((entry) => entry.parent === pid && entry.pid !== root && (entry.createdAt ?? 0) >= createdAt),
    );
  return tree;
}
