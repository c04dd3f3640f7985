import { lstatSync } from "node:fs";
import { basename, join } from "node:path";
import { encodeBytes } from "../../../problem/model/bytes.ts";
import { readBounded } from "../../../runtime/store/text-file.ts";
import type { FolderEntry } from "../file-names.ts";
import { readFolder } from "../file-names.ts";

/** A file or folder, on the disk or in a zip. Nothing is ever unpacked onto the disk. */
export interface Entry {
  name: string;
  /** `other` is a link, a pipe or a device, none of which is ever opened. */
  kind: "file" | "folder" | "other";
  /** Its path. That of an entry in a zip goes on from the zip's own. */
  location: string;
  children(): Entry[];
  size(): number;
  /** Rejects if it is larger. */
  read(maxBytes: number): Promise<Buffer>;
}

/** What tools leave behind. */
export const TOOL_FILES = /^\.|^(node_modules|__pycache__|__MACOSX|site-packages|Thumbs\.db|desktop\.ini)$/;

export function diskEntry(location: string, type: FolderEntry["type"] = lstatSync(encodeBytes(location))): Entry {
  return {
    name: basename(location),
    kind: type.isDirectory() ? "folder" : type.isFile() ? "file" : "other",
    location,
    children: () => readFolder(location).map((child) => diskEntry(join(location, child.name), child.type)),
    size: () => lstatSync(encodeBytes(location)).size,
    read: async (maxBytes) => readBounded(location, { maxBytes, refuseLinks: true }),
  };
}

export function isZip({ kind, name }: Entry): boolean {
  return kind === "file" && /\.zip$/i.test(name);
}
