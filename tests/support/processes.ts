import { existsSync, readdirSync, readFileSync } from "node:fs";
import { probeIsolation } from "../../harness/runtime/process/isolation.ts";
import { lacking } from "./kata.ts";

export const lacksProc = lacking("/proc", existsSync("/proc/self/stat"));

export async function lacksIsolation(level) {
  return lacking(`${level} isolation`, (await probeIsolation(level)).level !== undefined);
}

/** The command lines of the running processes that mention this text. */
export function processesMentioning(text) {
  if (lacksProc) return [];
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const line = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
      return line.includes(text) ? [line] : [];
    } catch {
      return [];
    }
  });
}

/** Longer than a test waits, in digits that no other process has in its command line. */
export function uniqueSleep() {
  return `150.${process.pid}${Math.floor(Math.random() * 1e9)}`;
}

export const DOUBLE = {
  "problems/double.yaml":
    "function: answer\nparams: { n: { type: int, range: 1..3 } }\nreturns: int\nstdin: [n]\nlimits: { time: 300ms, memory: 96MB, output: 1MB }\nreference: reference.js\n",
  "solutions/double/reference.js": "exports.answer = (n) => 2 * n;\n",
};
