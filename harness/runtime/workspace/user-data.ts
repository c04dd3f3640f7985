import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type * as z from "zod/mini";
import { messageOf, UserError } from "../../problem/model/diagnostic.ts";

/** A path in the folder that holds a learner's history, code and plan, for all their workspaces. */
export function dataPath(...names: string[]): string {
  const { KATA_DATA_DIR, XDG_DATA_HOME, APPDATA } = process.env;
  if (KATA_DATA_DIR) return resolve(KATA_DATA_DIR, ...names);
  if (process.platform === "darwin") return resolve(homedir(), "Library", "Application Support", "kata", ...names);
  if (process.platform === "win32" && APPDATA) return resolve(APPDATA, "kata", ...names);
  return resolve(XDG_DATA_HOME || join(homedir(), ".local", "share"), "kata", ...names);
}

/** A kill at any moment leaves the old content or the new. */
export function replaceFile(file: string, content: string, mode?: number): void {
  const draft = `${file}.${randomBytes(6).toString("hex")}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, content, { mode, flag: "wx", flush: true });
    renameSync(draft, file);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UserError({
      message: `cannot write ${file}: ${messageOf(error)}`,
      help: "check that you can write to its folder, and that the disk has room",
    });
  }
}

export function writeData(name: string, data: { format: number }): void {
  replaceFile(dataPath(name), `${JSON.stringify(data, null, 2)}\n`, 0o600);
}

/** Undefined if there is no such file. `help` says what to do about one that does not fit the schema. */
export function readData<T>(name: string, schema: z.ZodMiniType<T>, help: string): T | undefined {
  const file = dataPath(name);
  if (!existsSync(file)) return undefined;
  try {
    return schema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    throw new UserError({ message: `${file} is damaged, or a later version of kata wrote it`, help });
  }
}
