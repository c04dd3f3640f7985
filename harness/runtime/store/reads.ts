import { readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { ReadLog, Reads } from "../../problem/model/read-log.ts";
import { digest } from "./cache.js";

/** For a cache: the same for the same content, whenever and wherever it was written. */
export function contentOf(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return digest("folder", ...readdirSync(path).sort());
    return stats.isFile() ? digest(readFileSync(path)) : "special";
  } catch {
    return "missing";
  }
}

/** For a watcher, which looks often: changes whenever the path is written, replaced, created or removed. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
  } catch {
    return "missing";
  }
}

/** A relative path is kept relative, so that a run from another folder does not take this one's file for its own. */
export function areCurrent(reads: Reads, stateOf: (path: string) => string = contentOf): boolean {
  return reads.every(([path, state]) => stateOf(path) === state);
}

/** Whatever it notes, `outer` notes too. */
export function openReadLog(stateOf: (path: string) => string, outer?: ReadLog): ReadLog {
  const states = new Map<string, string>();
  return {
    note(path) {
      outer?.note(resolve(path));
      if (!states.has(path)) states.set(path, stateOf(path));
    },
    list: () => [...states],
    hasChanged: () => !areCurrent([...states], stateOf),
  };
}
