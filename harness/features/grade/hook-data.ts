import { relative, resolve } from "node:path";
import { isWithin } from "../../problem/model/path.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Reads } from "../../problem/model/read-log.ts";
import { areCurrent, contentOf } from "../../runtime/store/reads.ts";

/** The files that the hooks have read. Those in the workspace go by their path in it, which a worker's copy shares. */
export function hookData({ hookReads, root }: Problem): Reads {
  return hookReads.list().map(([path, content]) => {
    const file = resolve(path);
    return [isWithin(file, root) ? relative(root, file) : file, content];
  });
}

export function isHookDataCurrent({ root }: Problem, reads: Reads): boolean {
  return areCurrent(reads, (path) => contentOf(resolve(root, path)));
}
