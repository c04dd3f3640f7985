import { readdirSync } from "node:fs";
import { readOrEmpty } from "../store/text-file.ts";
import { readUsage } from "./meter.ts";

/**
 * What a process tree is doing. `running` includes waiting for a processor, so a busy machine never makes a process look
 * stuck. `reading` can be ended only by input, `sleeping` ends by itself, and of `waiting` it is not known which.
 */
export type ProcessActivity = "running" | "sleeping" | "reading" | "waiting";

const BY_PRECEDENCE: ProcessActivity[] = ["running", "sleeping", "reading"];
const NO_TIMEOUT = /^0x(ffffffff){1,2}$/;

function threadActivity(pid: number, thread: string): ProcessActivity {
  const folder = `/proc/${pid}/task/${thread}`;
  const stat = readOrEmpty(`${folder}/stat`);
  const state = stat.charAt(stat.lastIndexOf(")") + 2);
  if (state === "Z") return "waiting";
  if (state !== "S") return "running";
  const place = readOrEmpty(`${folder}/wchan`);
  if (place.includes("nanosleep")) return "sleeping";
  if (/pipe_(read|wait)/.test(place)) return "reading";
  // An event loop with no timer set: the fourth argument of its system call is the timeout.
  const isEventLoop = thread === String(pid) && /ep_poll|epoll/.test(place);
  return isEventLoop && NO_TIMEOUT.test(readOrEmpty(`${folder}/syscall`).split(" ")[4] ?? "") ? "reading" : "waiting";
}

function threadActivities(pid: number): ProcessActivity[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((thread) => threadActivity(pid, thread));
  } catch {
    return [];
  }
}

/** Gives the activity at each call. Only Linux shows threads; elsewhere a tree runs while its CPU time rises. */
export function activityReader(root: number): () => ProcessActivity {
  let cpuMs: number | undefined;
  return () => {
    const [usage, before] = [readUsage(root), cpuMs];
    cpuMs = usage?.cpuMs;
    if (cpuMs !== before) return "running";
    const activities = process.platform === "linux" ? (usage?.pids ?? []).flatMap(threadActivities) : [];
    return BY_PRECEDENCE.find((activity) => activities.includes(activity)) ?? "waiting";
  };
}
