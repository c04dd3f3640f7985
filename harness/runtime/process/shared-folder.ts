import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "./box.ts";
import { writeFiles } from "./box.ts";
import { temporaryFolder } from "./cleanup.ts";

interface Shared {
  folder: string;
  names: string[];
}

const byKey = new Map<string, Promise<Shared | undefined>>();

function share(files: Files): Shared {
  const folder = temporaryFolder();
  chmodSync(folder, 0o755);
  writeFiles(folder, files);
  return { folder, names: Object.keys(files) };
}

/**
 * A folder that lasts as long as the judge, for files that are too large to copy into every box. A box mounts it
 * read-only, and anyone may read it, so it is never for a solution's own files. Undefined if `make` gives none.
 */
export async function sharedFolder(key: string, make: () => Promise<Files | undefined>): Promise<string | undefined> {
  // Whoever began it may have been cancelled, and a system may clear its temporary folder under a long watch.
  const known = byKey.has(key) ? await byKey.get(key)?.catch(() => undefined) : undefined;
  if (known?.names.every((name) => existsSync(join(known.folder, name)))) return known.folder;
  const making = make().then((files) => files && share(files));
  byKey.set(key, making);
  return (await making)?.folder;
}
