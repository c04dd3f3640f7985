import { posix } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { formatBytes, MEGABYTE } from "../../problem/model/quantity.ts";
import { MAX_CASE_FILE_BYTES } from "../../problem/model/size-limits.ts";
import { formatCount } from "../../problem/model/text.ts";
import { decodeText } from "../../runtime/store/text-file.ts";

/** The files of a folder or a zip, by path with forward slashes. */
export interface FileTree {
  /** Of the folder that holds them. */
  name: string;
  /** What the user named, for messages. */
  origin: string;
  /** Sorted. */
  paths: string[];
  has(path: string): boolean;
  read(path: string): Buffer;
  /** The files so far that held only the path of another, which was read in their place. */
  readAsLinks: Set<string>;
  /** Links that lead outside or nowhere. They are not among the paths. */
  strayLinks: string[];
}

export const IMPORT_LIMITS = { files: 50_000, fileBytes: MAX_CASE_FILE_BYTES, totalBytes: 1024 * MEGABYTE } as const;

export const MAX_LINK_HOPS = 8;

export function refusal(origin: string, reason: string, help: string): UserError {
  return new UserError({ message: `cannot import ${origin}: ${reason}`, help });
}

export function checkBounds(origin: string, files: number, bytes: number): void {
  const help = "leave out what judging does not need, or some of the cases";
  if (files > IMPORT_LIMITS.files)
    throw refusal(origin, `it holds more than ${formatCount(IMPORT_LIMITS.files)} files`, help);
  if (bytes > IMPORT_LIMITS.totalBytes)
    throw refusal(origin, `it expands to more than ${formatBytes(IMPORT_LIMITS.totalBytes)}`, help);
}

export function strayLink(origin: string, path: string): UserError {
  return refusal(
    origin,
    `the link ${path} leads outside it, or nowhere`,
    "replace the link with a copy of what it means",
  );
}

/** What editors, version control and archivers leave behind. Contest systems keep a limit in `.timelimit`. */
export function isSystemFile(name: string): boolean {
  return name !== ".timelimit" && /^[.#]|~$|^(__MACOSX|__pycache__|node_modules)$/.test(name);
}

/**
 * A checkout can leave a stand-in where a file should be: a link as a file that holds its target's path, or a pointer
 * to Git's large file storage. Taken for data, either would fail every right solution. Gives the link's target.
 */
function standsInFor(tree: FileTree, path: string, bytes: Buffer): string | undefined {
  const text = bytes.length < 1024 ? bytes.toString() : "";
  if (/^version \S+git-lfs\S+\noid /.test(text))
    throw refusal(tree.origin, `${path} is a Git LFS pointer, not the data`, "run `git lfs pull` there first");
  if (!/^[\w./-]+\.\w+$/.test(text) || posix.extname(text) !== posix.extname(path)) return undefined;
  const target = posix.join(posix.dirname(path), text);
  return text.startsWith("../") || (target !== path && tree.has(target)) ? target : undefined;
}

/** Bytes are counted as they are read too, since links can give one file many names. */
export function fileTreeOf(
  name: string,
  origin: string,
  readers: Map<string, () => Buffer>,
  strayLinks: string[] = [],
): FileTree {
  let total = 0;
  const read = (path: string, hops = 0): Buffer => {
    const bytes = (readers.get(path) as () => Buffer)();
    total += bytes.length;
    checkBounds(origin, readers.size, total);
    const target = standsInFor(tree, path, bytes);
    if (target === undefined) return bytes;
    if (!readers.has(target) || hops >= MAX_LINK_HOPS) throw strayLink(origin, path);
    tree.readAsLinks.add(path);
    return read(target, hops + 1);
  };
  const has = (path: string): boolean => readers.has(path);
  const paths = [...readers.keys()].sort();
  const tree: FileTree = { name, origin, paths, has, read, readAsLinks: new Set(), strayLinks };
  return tree;
}

/** One of its folders, which gives the name. */
export function subtreeAt(outer: FileTree, folder: string): FileTree {
  const within = (paths: string[]): string[] =>
    paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
  return {
    ...outer,
    name: posix.basename(folder),
    paths: within(outer.paths),
    has: (path) => outer.has(`${folder}/${path}`),
    read: (path) => outer.read(`${folder}/${path}`),
    strayLinks: within(outer.strayLinks),
  };
}

/** Old packages are often Latin-1. */
export function readText(tree: FileTree, path: string): string {
  const bytes = tree.read(path);
  return decodeText(bytes) ?? bytes.toString("latin1");
}

export function pathsIn(tree: FileTree, folder: string): string[] {
  return tree.paths.filter((path) => path.startsWith(`${folder}/`));
}

/** The files and folders directly in a folder, as paths. */
export function childrenOf(tree: FileTree, folder: string): string[] {
  const depth = folder.split("/").length + 1;
  return [...new Set(pathsIn(tree, folder).map((path) => path.split("/", depth).join("/")))];
}
