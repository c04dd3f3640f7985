import { isAbsolute, relative, sep } from "node:path";

/** Whether `path` is `folder` or lies below it, as they are written: no link is followed. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
