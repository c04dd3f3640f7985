import { isAbsolute, relative, sep } from "node:path";

/** Whether `path` is `folder` or lies below it, as they are written: no link is followed. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Relative to the current folder, if it lies within it. */
export function shortPath(file: string): string {
  const path = isAbsolute(file) ? relative(process.cwd(), file) : file;
  return path.startsWith("..") ? file : path || ".";
}
