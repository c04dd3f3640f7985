import { basename, extname, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import { messageOf, UserError } from "../../problem/model/diagnostic.ts";
import { formatBytes } from "../../problem/model/quantity.ts";
import {
  checkBounds,
  type FileTree,
  fileTreeOf,
  IMPORT_LIMITS,
  isSystemFile,
  MAX_LINK_HOPS,
  refusal,
  subtreeAt,
} from "./file-tree.ts";

const [KIND_MASK, LINK_KIND] = [0o170000, 0o120000];
const REPACK = "unpack it yourself, check what it holds, and import the folder";

/** The reader refuses a path that leaves the archive, and an entry that expands past the size that it declares. */
async function listEntries(origin: string, zip: ZipFile): Promise<Entry[]> {
  checkBounds(origin, zip.entryCount, 0);
  const entries = new Map<string, Entry>();
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const path = posix.normalize(entry.fileName);
    if (path.endsWith("/") || path.split("/").some(isSystemFile)) continue;
    if (/\p{Cc}/u.test(path)) throw refusal(origin, `the name ${path} has a control character`, REPACK);
    if (entries.has(path)) throw refusal(origin, `it holds ${path} twice`, REPACK);
    if (entry.isEncrypted()) throw refusal(origin, `${path} is encrypted`, REPACK);
    if (entry.uncompressedSize > IMPORT_LIMITS.fileBytes)
      throw refusal(origin, `${path} expands to more than ${formatBytes(IMPORT_LIMITS.fileBytes)}`, "leave it out");
    bytes += entry.uncompressedSize;
    checkBounds(origin, entries.size, bytes);
    entries.set(path, entry);
  }
  return [...entries.values()];
}

/** A link becomes another name for what it means, and is never made on the disk. Those left in `links` are stray. */
function resolveLinks(origin: string, files: Map<string, Buffer>, links: Map<string, string>): void {
  const resolve = (path: string, target: string): boolean => {
    const content = files.get(target);
    const inside = content ? [target] : [...files.keys()].filter((name) => name.startsWith(`${target}/`));
    const isPending = !content && [...links.keys()].some((name) => name.startsWith(`${target}/`));
    if (inside.length === 0 || isPending) return false;
    for (const name of inside) files.set(path + name.slice(target.length), files.get(name) as Buffer);
    checkBounds(origin, files.size, 0);
    return links.delete(path);
  };
  for (let round = 0; round < MAX_LINK_HOPS; round++) for (const [path, target] of links) resolve(path, target);
}

async function unpack(origin: string): Promise<{ files: Map<string, Buffer>; strayLinks: string[] }> {
  const zip = await openPromise(origin, { autoClose: false });
  try {
    const files = new Map<string, Buffer>();
    const links = new Map<string, string>();
    for (const entry of await listEntries(origin, zip)) {
      const path = posix.normalize(entry.fileName);
      const content = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) throw refusal(origin, `${path} is damaged`, "fetch the archive again");
      if (((entry.externalFileAttributes >>> 16) & KIND_MASK) !== LINK_KIND) files.set(path, content);
      else if (posix.isAbsolute(String(content))) links.set(path, "/");
      else links.set(path, posix.join(posix.dirname(path), String(content)).replace(/\/$/, ""));
    }
    resolveLinks(origin, files, links);
    return { files, strayLinks: [...links.keys()] };
  } finally {
    zip.close();
  }
}

/** Nothing is unpacked onto the disk. A single folder round everything is taken off, and gives the name. */
export async function readZip(origin: string): Promise<FileTree> {
  const { files, strayLinks } = await unpack(origin).catch((error) => {
    throw error instanceof UserError ? error : refusal(origin, `it is not a sound zip: ${messageOf(error)}`, REPACK);
  });
  const readers = new Map([...files].map(([path, content]) => [path, () => content]));
  const tree = fileTreeOf(basename(origin, extname(origin)), origin, readers, strayLinks);
  const paths = [...files.keys(), ...strayLinks];
  const top = paths[0]?.split("/")[0] ?? "";
  const isWrapped = top !== "" && top !== "data" && paths.every((path) => path.startsWith(`${top}/`));
  return isWrapped ? subtreeAt(tree, top) : tree;
}
