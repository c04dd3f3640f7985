import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { decodeBytes } from "../../problem/model/bytes.ts";
import { messageOf } from "../../problem/model/diagnostic.ts";
import { formatBytes, formatDuration, MEGABYTE } from "../../problem/model/quantity.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import { type BoxOptions, type Files, openBox } from "../process/box.ts";
import { runToEnd } from "../process/run-to-end.ts";
import type { Breach } from "../process/watchdog.ts";
import { readBounded } from "../store/text-file.ts";
import type { Compiled, CompileStep } from "./language.ts";

export const COMPILE_LIMITS: Limits = { timeMs: 30_000, memoryBytes: 2048 * MEGABYTE, outputBytes: 256 * MEGABYTE };
const MAX_OUTPUT_FILES = 5000;

export type CompileContext = Pick<BoxOptions, "isolation" | "mounts" | "signal"> & { limits: Limits };

function describeBreach(breach: Breach, limits: Limits): string {
  if (breach === "memory") return `compiling took more than ${formatBytes(limits.memoryBytes)} of memory`;
  if (breach === "output") return `the compiler wrote more than ${formatBytes(limits.outputBytes)}`;
  return `compiling took longer than ${formatDuration(limits.timeMs)}`;
}

export async function compileContained(step: CompileStep, context: CompileContext): Promise<Compiled> {
  const mounts = [...context.mounts, ...(step.mounts ?? [])];
  const box = await openBox({ ...context, mounts, files: step.files, compiling: true });
  try {
    const finished = await runToEnd(box, step.command, context.limits);
    context.signal?.throwIfAborted();
    if (finished.breach) return { ok: false, log: describeBreach(finished.breach, context.limits), files: {} };
    const said = finished.stderr.head() + decodeBytes(finished.stdout.subarray(0, 65_536));

    const log = said.replaceAll(box.folder + sep, "").replaceAll("\r\n", "\n");
    if (finished.code !== 0)
      return { ok: false, log: log || `the compiler ended with ${finished.signal ?? finished.code}`, files: {} };
    try {
      return { ok: true, log, files: collect(box.folder, step.keep, context.limits.outputBytes) };
    } catch (error) {
      return { ok: false, log: messageOf(error).replaceAll(box.folder + sep, ""), files: {} };
    }
  } finally {
    await box.close();
  }
}

/** Regular files only: a link is neither read nor entered. */
function collect(folder: string, keep: (name: string) => boolean, maxBytes: number): Files {
  const files: Files = {};
  const folders = [""];
  let room = maxBytes;
  let count = 0;
  for (const prefix of folders) {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const name = prefix + entry.name;
      if (++count > MAX_OUTPUT_FILES) throw new Error(`compiling made more than ${MAX_OUTPUT_FILES} files`);
      if (entry.isDirectory()) folders.push(`${name}/`);
      if (!entry.isFile() || !keep(name)) continue;
      const content = readBounded(join(folder, name), { maxBytes: room, refuseLinks: true });
      room -= content.length;
      files[name] = content;
    }
  }
  return files;
}
