import { closeSync, fstatSync, mkdirSync, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as z from "zod/mini";
import { messageOf } from "../../problem/model/diagnostic.ts";
import { plural } from "../../problem/model/text.ts";
import { isRecord } from "../../problem/model/value.ts";
import { dataPath } from "./user-data.ts";

const HISTORY_FORMAT = 1;

const NEWLINE = 10;

/** An entry also begins in mid-line where its writer followed one that was killed. */
const BETWEEN_ENTRIES = /[\r\n\0]+|\ufeff?(?=\{"format":)/;

const common = { problem: z.string() };
const onFile = { ...common, file: z.string(), language: z.string() };

const onCode = { ...common, source: z.string() };

const activitySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("start"), ...onFile }),
  z.object({ kind: z.literal("attempt"), ...onFile, source: z.string(), verdict: z.string() }),
  z.object({ kind: z.literal("hint"), ...common, hint: z.int() }),
  z.object({ kind: z.literal("solution"), ...common }),
  z.object({ kind: z.literal("pause"), ...common }),
  z.object({ kind: z.literal("skip"), ...common }),
  z.object({ kind: z.literal("note"), ...common, text: z.string() }),
  z.object({ kind: z.literal("failure"), ...onCode, call: z.optional(z.string()), traits: z.array(z.string()) }),
  z.object({ kind: z.literal("growth"), ...onCode, meets: z.boolean() }),
]);

/** Something the learner did. A `source` is a digest, under which `kept-code.ts` has the code. */
export type Activity = z.output<typeof activitySchema>;

/** `at` is in milliseconds since 1970. */
export type Entry = Activity & { at: number };

/** Hears what went wrong with the history, which is never a reason to stop. */
export type Warn = (message: string) => void;

export function historyFile(): string {
  return dataPath("history.jsonl");
}

function endsInMidLine(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

/** One write in append mode, which the system keeps whole among other writers, so there is no lock to go stale. */
export function record(activity: Activity, warn: Warn, at: number = Date.now()): Entry {
  const line = JSON.stringify({ format: HISTORY_FORMAT, at: new Date(at).toISOString(), ...activity });
  try {
    const file = historyFile();
    mkdirSync(dirname(file), { recursive: true });
    const descriptor = openSync(file, "a+", 0o600);
    try {
      writeFileSync(descriptor, `${endsInMidLine(descriptor) ? "\n" : ""}${line}\n`);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    warn(`progress is not being saved (${messageOf(error)}); set KATA_DATA_DIR to a folder that you can write to`);
  }
  return { ...activity, at };
}

function parseLine(line: string): Entry | "later" | undefined {
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    return undefined;
  }
  if (!isRecord(data)) return undefined;
  if (data.format !== HISTORY_FORMAT) return Number(data.format) > HISTORY_FORMAT ? "later" : undefined;
  const at = typeof data.at === "string" ? Date.parse(data.at) : Number.NaN;
  const activity = activitySchema.safeParse(data).data;
  return activity && Number.isFinite(at) ? { ...activity, at } : undefined;
}

/** Every entry that can be read, once each and oldest first. The others stay in the file as they are. */
export function readHistory(warn: Warn): Entry[] {
  let text: string;
  try {
    text = readFileSync(historyFile(), "utf8");
  } catch (error) {
    if (!/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? ""))
      warn(`your progress cannot be read (${messageOf(error)}); check KATA_DATA_DIR`);
    return [];
  }
  const parsed = text.split(BETWEEN_ENTRIES).filter(Boolean).map(parseLine);
  const later = parsed.filter((entry) => entry === "later").length;
  if (later > 0) warn(`left out ${plural(later, "line")} of ${historyFile()} that a later version of kata wrote`);
  // Histories that were copied from one machine to another, and then joined, have lines in common.
  const entries = parsed.filter((entry) => typeof entry === "object");
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()].sort((a, b) => a.at - b.at);
}
