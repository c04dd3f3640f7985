import { existsSync } from "node:fs";
import * as z from "zod/mini";
import { messageOf } from "../../problem/model/diagnostic.ts";
import type { Warn } from "./history.ts";
import { dataPath, readData, writeData } from "./user-data.ts";

const sourceFile = z.object({ name: z.string(), text: z.string() });
const schema = z.object({ format: z.literal(1), source: sourceFile, helpers: z.array(sourceFile) });

export type KeptCode = Omit<z.output<typeof schema>, "format">;

const nameOf = (digest: string): string => `code/${digest.replace(/\W/g, "")}.json`;

/** Under its digest, so that the same code is kept once, and the folders of two machines can be merged. */
export function keepCode(digest: string, { source, helpers }: KeptCode, warn: Warn): void {
  const kept = { format: 1, source, helpers };
  try {
    if (!existsSync(dataPath(nameOf(digest)))) writeData(nameOf(digest), kept);
  } catch (error) {
    warn(`your code is not being kept (${messageOf(error)}); set KATA_DATA_DIR to a folder that you can write to`);
  }
}

/** Undefined for an attempt from before code was kept. */
export function keptCode(digest: string, warn: Warn): KeptCode | undefined {
  try {
    return readData(nameOf(digest), schema, "delete it");
  } catch (error) {
    warn(messageOf(error));
    return undefined;
  }
}
