import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** What a process and all its descendants have used, as the operating system counts it. */
export interface Usage {
  cpuMs: number;
  memoryBytes: number;
  pids: number[];
}

interface Entry {
  pid: number;
  parent: number;
  cpuMs: number;
  residentBytes: number;
  peakBytes: number;
}

/** /proc counts in hundredths of a second on every Linux. */
const MS_PER_TICK = 10;

const hasProc = existsSync("/proc/self/stat");
const hasChildLists = existsSync(`/proc/self/task/${process.pid}/children`);
let hasPs = process.platform !== "win32";

/** How old a reading may be. Where it takes a scan of all processes, it is too dear to take often. */
export const METER_INTERVAL_MS: number = hasChildLists ? 10 : hasProc ? 30 : 100;

/** Undefined when the process is gone, or when the system offers no way to look. */
export function readUsage(root: number): Usage | undefined {
  const tree = hasChildLists ? walkProc(root) : descendants(root, hasProc ? scanProc() : scanPs());
  if (tree.length === 0) return undefined;
  const sum = (pick: (entry: Entry) => number): number => tree.reduce((total, entry) => total + pick(entry), 0);
  return {
    cpuMs: sum((entry) => entry.cpuMs),
    memoryBytes: Math.max(
      sum((entry) => entry.residentBytes),
      ...tree.map((entry) => entry.peakBytes),
    ),
    pids: tree.map((entry) => entry.pid),
  };
}

function readProc(pid: number): Entry[] {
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

function walkProc(root: number): Entry[] {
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

function scanProc(): Entry[] {
  return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? readProc(Number(name)) : []));
}

function scanPs(): Entry[] {
  if (!hasPs) return [];
  const listing = spawnSync("/bin/ps", ["-A", "-o", "pid=,ppid=,rss=,time="], { encoding: "utf8" });
  const entries = parsePs(listing.stdout ?? "");
  hasPs = entries.length > 0;
  return entries;
}

/** Lines of pid, parent, resident kilobytes and CPU time as `[[days-]hours:]minutes:seconds`. */
export function parsePs(listing: string): Entry[] {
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

function descendants(root: number, all: Entry[]): Entry[] {
  const tree = all.filter((entry) => entry.pid === root);
  for (const { pid } of tree) tree.push(...all.filter((entry) => entry.parent === pid && entry.pid !== root));
  return tree;
}
