import { isUtf8 } from "node:buffer";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import type { Entry as ZipEntry, ZipFile } from "yauzl";
import { formatBytes } from "../../../problem/model/quantity.ts";
import { formatCount } from "../../../problem/model/text.ts";
import type { Entry } from "./entry.ts";
import { TOOL_FILES } from "./entry.ts";

const [KIND_MASK, LINK_KIND] = [0o170000, 0o120000];
const MAX_SEGMENTS = 32;

/** Names are decoded here, so that one bad name costs one file and not the archive. */
const OPTIONS = { autoClose: false, decodeStrings: false };

/** A zip as a folder. */
export interface OpenZip {
  top: Entry;
  close(): void;
}

function fileEntry(zip: ZipFile, entry: ZipEntry, name: string, location: string): Entry {
  return {
    name,
    kind: ((entry.externalFileAttributes >>> 16) & KIND_MASK) === LINK_KIND ? "other" : "file",
    location,
    children: () => [],
    size: () => entry.uncompressedSize,
    // The reader stops an entry that expands past the size that it declares.
    async read(maxBytes) {
      if (entry.isEncrypted()) throw new Error("it is encrypted");
      if (entry.uncompressedSize > maxBytes) throw new Error(`it is over ${formatBytes(maxBytes)}`);
      const content = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) throw new Error("it is damaged");
      return content;
    },
  };
}

function folderEntry(name: string, location: string): Entry & { inside: Map<string, Entry> } {
  const inside = new Map<string, Entry>();
  const read = (): Promise<Buffer> => Promise.reject(new Error("it is a folder"));
  return { name, kind: "folder", location, inside, children: () => [...inside.values()], size: () => 0, read };
}

/** `content` is the zip itself, if it is not the file at `location`. An entry whose path leaves the zip is left out. */
export async function openZip(location: string, maxEntries: number, content?: Buffer): Promise<OpenZip> {
  const yauzl = await import("yauzl");
  const zip = await (content ? yauzl.fromBufferPromise(content, OPTIONS) : yauzl.openPromise(location, OPTIONS));
  const top = folderEntry("", location);
  try {
    if (zip.entryCount > maxEntries) throw new Error(`it holds more than ${formatCount(maxEntries)} files`);
    for await (const entry of zip.eachEntry()) {
      const { fileNameRaw: raw, generalPurposeBitFlag, extraFields } = entry;
      // macOS writes UTF-8 without saying so.
      const path = isUtf8(raw)
        ? String(raw)
        : yauzl.getFileNameLowLevel(generalPurposeBitFlag, raw, extraFields, false);
      const segments = path.split(/[\\/]/).filter((segment) => segment !== "" && segment !== ".");
      if (segments.length > MAX_SEGMENTS || segments.some((segment) => TOOL_FILES.test(segment))) continue;
      const name = /[\\/]$/.test(path) ? undefined : segments.pop();
      let parent = top;
      for (const segment of segments) {
        const key = `${segment}/`;
        if (!parent.inside.has(key)) parent.inside.set(key, folderEntry(segment, join(parent.location, segment)));
        parent = parent.inside.get(key) as typeof top;
      }
      if (name) parent.inside.set(name, fileEntry(zip, entry, name, join(parent.location, name)));
    }
  } catch (error) {
    zip.close();
    throw error;
  }
  return { top, close: () => zip.close() };
}
