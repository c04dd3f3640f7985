import { join } from "node:path";
import { type Diagnostic, suggestName, UserError } from "../../problem/model/diagnostic.ts";
import { nameKey, type Problem } from "../../problem/model/problem.ts";
import { MAX_SPEC_BYTES } from "../../problem/model/size-limits.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { digest } from "../store/cache.js";
import { readBounded, requireText } from "../store/text-file.ts";
import { loadHooks } from "./hooks.ts";
import { listFolder, rootsOf, type Workspace } from "./workspace.ts";

export interface ProblemEntry {
  id: string;
  root: string;
  specFile: string;
}

function entriesIn(root: string): ProblemEntry[] {
  return listFolder(join(root, "problems")).flatMap((name) => {
    const id = /^(.+)\.ya?ml$/i.exec(name)?.[1];
    return id === undefined ? [] : [{ id, root, specFile: join(root, "problems", name) }];
  });
}

/** A workspace problem replaces the bundled one of the same id. */
export function listProblems(workspace: Workspace): ProblemEntry[] {
  const entries = rootsOf(workspace).flatMap(entriesIn);
  return entries.filter((entry) => entries.find((first) => nameKey(first.id) === nameKey(entry.id)) === entry);
}

export function findProblem(workspace: Workspace, name: string): ProblemEntry {
  const all = listProblems(workspace);
  const bare = name.replace(/^(.*[\\/])?(.+)\.ya?ml$/i, "$2");
  const entry = all.find(({ id }) => nameKey(id) === nameKey(bare));
  if (!entry) {
    const help = /\.\w{1,4}$/.test(bare)
      ? `name the problem before the file: kata run PROBLEM ${name}`
      : suggestName(
          name,
          all.map(({ id }) => id),
          "problems",
        );
    throw new UserError({ message: `unknown problem \`${name}\``, help });
  }
  const twin = entriesIn(entry.root).find(
    ({ id, specFile }) => nameKey(id) === nameKey(entry.id) && specFile !== entry.specFile,
  );
  if (twin)
    throw new UserError({
      message: `${entry.specFile} and ${twin.specFile} name the same problem`,
      help: "rename or remove one",
    });
  return entry;
}

export function readSpecText({ specFile }: ProblemEntry): string {
  return requireText(specFile, readBounded(specFile, { maxBytes: MAX_SPEC_BYTES }));
}

export async function loadProblem(
  workspace: Workspace,
  name: string,
  onBadExample?: (fault: Diagnostic) => void,
): Promise<Problem> {
  const entry = findProblem(workspace, name);
  workspace.reads?.note(entry.specFile);
  const text = readSpecText(entry);
  const spec = parseSpec(entry.id, entry.specFile, text, onBadExample);
  const { hooks, code, hookReads } = await loadHooks(entry.root, entry.id, workspace.reads);
  return { ...spec, root: entry.root, hooks, hookReads, digest: digest(entry.id, text, code) };
}
