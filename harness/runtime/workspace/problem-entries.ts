import { join } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { MAX_SPEC_BYTES } from "../../problem/model/size-limits.ts";
import { readBounded, requireText } from "../store/text-file.ts";
import { listFolder, rootsOf, type Workspace } from "./workspace.ts";

export interface ProblemEntry {
  id: string;
  root: string;
  specFile: string;
}

const SPEC_FILE = /^(.+)\.ya?ml$/i;

function entriesIn(root: string, wanted: (id: string) => boolean = () => true): ProblemEntry[] {
  const idOf = (name: string): string => name.replace(SPEC_FILE, "$1");
  const names = listFolder(join(root, "problems"), (name) => SPEC_FILE.test(name) && wanted(idOf(name)));
  return names.map((name) => ({ id: idOf(name), root, specFile: join(root, "problems", name) }));
}

/** A workspace problem replaces the bundled one of the same id. */
export function listProblems(workspace: Workspace): ProblemEntry[] {
  const byKey = new Map<string, ProblemEntry>();
  for (const entry of rootsOf(workspace).flatMap((root) => entriesIn(root)))
    if (!byKey.has(nameKey(entry.id))) byKey.set(nameKey(entry.id), entry);
  return [...byKey.values()];
}

/** In any spelling, and the workspace's before the package's. */
export function entryWithId(workspace: Workspace, id: string): ProblemEntry | undefined {
  const key = nameKey(id);
  for (const root of rootsOf(workspace)) {
    const [entry, twin] = entriesIn(root, (other) => nameKey(other) === key);
    if (entry && twin)
      throw new UserError({
        message: `${entry.specFile} and ${twin.specFile} name the same problem`,
        help: "rename or remove one",
      });
    if (entry) return entry;
  }
  return undefined;
}

export function readSpecText({ specFile }: ProblemEntry): string {
  return requireText(specFile, readBounded(specFile, { maxBytes: MAX_SPEC_BYTES }));
}
