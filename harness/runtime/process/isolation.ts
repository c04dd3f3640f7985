import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { UserError } from "../../problem/model/diagnostic.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import type { IsolationLevel } from "../../problem/model/verdict.ts";
import { cacheDirectory } from "../store/cache.js";
import { type Bubblewrap, type SystemTools, sandboxPrefix, unprivilegedPrefix } from "./sandbox.ts";
import { findExecutables, runTool } from "./tools.ts";

export type Isolation =
  | { level: "sandbox"; tools: Bubblewrap; hidden: string[] }
  | { level: "user"; tools: SystemTools }
  | { level: "process" };

export interface Unavailable {
  level?: undefined;
  reason: string;
  help: string;
}

export const PROCESS_ISOLATION: Isolation = { level: "process" };

const NOBODY = 65_534;

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

function systemTools(): SystemTools | Unavailable {
  if (process.platform !== "linux") return { reason: "it needs Linux", help: "use Linux, in a virtual machine or WSL" };
  if (!existsSync("/proc/self/stat")) return { reason: "/proc is not mounted", help: "mount /proc" };
  const [prlimit] = findExecutables("prlimit");
  const [setpriv] = isRoot() ? findExecutables("setpriv") : [];
  if (prlimit && (setpriv || !isRoot())) return { prlimit, setpriv };
  return { reason: `${prlimit ? "setpriv" : "prlimit"} is not on PATH`, help: "install util-linux" };
}

async function probeSandbox(hidden: string[]): Promise<Isolation | Unavailable> {
  const system = systemTools();
  if ("reason" in system) return system;
  const [bwrap] = findExecutables("bwrap");
  if (!bwrap)
    return {
      reason: "bubblewrap is not installed",
      help: "install it: apt install bubblewrap, or dnf install bubblewrap",
    };
  const view = { readable: [], writable: [], hidden: [], cwd: "/tmp", uid: isRoot() ? NOBODY : undefined };
  let refusal = "";
  for (const modern of [true, false]) {
    const tools = { ...system, bwrap, modern };
    const trial = await runTool([...sandboxPrefix(tools, view), system.prlimit, "--version"]);
    if (trial.ok) return { level: "sandbox", tools, hidden: [PACKAGE_ROOT, cacheDirectory(), homedir(), ...hidden] };
    refusal = trial.stderr.trim().split("\n")[0] ?? "";
  }
  if (/Unknown option/i.test(refusal)) {
    const version = (await runTool([bwrap, "--version"])).stdout.trim() || "this bubblewrap";
    return { reason: `${version} is too old (${refusal})`, help: "install bubblewrap 0.5 or later, or best 0.8" };
  }
  return {
    reason: `bubblewrap cannot make a sandbox here (${refusal})`,
    help: "containers and some AppArmor settings forbid namespaces: allow them for bwrap, or run as root with --isolation user",
  };
}

async function probeUser(): Promise<Isolation | Unavailable> {
  const tools = systemTools();
  if ("reason" in tools) return tools;
  if (!isRoot())
    return { reason: "only root can run a solution as another user", help: "run as root, or use the sandbox" };
  const trial = await runTool([...unprivilegedPrefix(tools, NOBODY), tools.prlimit, "--version"]);
  if (trial.ok) return { level: "user", tools };
  return { reason: `root cannot change user here (${trial.stderr.trim()})`, help: "allow CAP_SETUID and CAP_SETGID" };
}

/** Tries the level for real. `hidden` are folders that a sandbox must never show, such as the workspace. */
export async function probeIsolation(level: IsolationLevel, hidden: string[] = []): Promise<Isolation | Unavailable> {
  if (level === "process") return PROCESS_ISOLATION;
  return level === "sandbox" ? probeSandbox(hidden) : probeUser();
}

/** The level asked for, or with `auto` the best that works here. */
export async function chooseIsolation(wanted: IsolationLevel | "auto", hidden: string[] = []): Promise<Isolation> {
  for (const level of wanted === "auto" ? (["sandbox", "user"] as const) : [wanted]) {
    const found = await probeIsolation(level, hidden);
    if (found.level) return found;
    if (wanted !== "auto") {
      throw new UserError({ message: `\`${level}\` isolation is not available: ${found.reason}`, help: found.help });
    }
  }
  return PROCESS_ISOLATION;
}
