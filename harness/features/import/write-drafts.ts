import { extname, join } from "node:path";
import { casesInFile } from "../../engine/cases/stored.ts";
import { diagnosticsOf, UserError } from "../../problem/model/diagnostic.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { formatBytes } from "../../problem/model/quantity.ts";
import { MAX_SPEC_BYTES } from "../../problem/model/size-limits.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { listFolder, problemFolders, type Workspace } from "../../runtime/workspace/workspace.ts";
import { writeNewFiles } from "../../runtime/workspace/write-file.ts";
import { type Draft, specText } from "./draft.ts";
import { refusal } from "./file-tree.ts";

export interface ImportedProblem {
  id: string;
  specFile: string;
  caseCount: number;
  solutionCount: number;
  notes: string[];
}

function taken(path: string): UserError {
  return new UserError({ message: `${path} already exists`, help: "choose another name with --id, or remove it" });
}

/** Old cases or hooks under the id would become part of the new problem. A learner's solutions may stay. */
function checkFree({ root }: Workspace, id: string): void {
  const namesake = listFolder(join(root, "problems")).find(
    (name) => nameKey(name.replace(/\.\w+$/, "")) === nameKey(id),
  );
  if (namesake !== undefined) throw taken(join(root, "problems", namesake));
  const cases = problemFolders(root, "cases", id).find((folder) => listFolder(folder).length > 0);
  if (cases) throw taken(cases);
}

/** Reads the spec and every case as judging will, so that what is written is known to load. */
function checkLoads(origin: string, { id, files }: Draft, text: string): void {
  if (Buffer.byteLength(text) > MAX_SPEC_BYTES)
    throw refusal(origin, `its spec would be over ${formatBytes(MAX_SPEC_BYTES)}`, "shorten the statement");
  try {
    const { task } = parseSpec(id, `${id}.yaml`, text);
    for (const [name, bytes] of files.cases) {
      if (extname(name) === ".ans") continue;
      const format = extname(name) === ".in" ? "text" : "json";
      for (const read of casesInFile(task, { name, file: name, format, bytes })) read();
    }
  } catch (error) {
    const [fault] = diagnosticsOf(error) ?? [];
    if (!fault) throw error;
    throw refusal(origin, `${fault.place?.file ?? id}: ${fault.message}`, fault.help ?? "correct it in the original");
  }
}

export function writeDrafts(workspace: Workspace, origin: string, drafts: Draft[]): ImportedProblem[] {
  const { root } = workspace;
  const bundled = new Set(listProblems(workspace).map(({ id }) => nameKey(id)));
  const checked = drafts.map((draft) => {
    checkFree(workspace, draft.id);
    const shadowing = `in this workspace it takes the place of kata's own ${draft.id}; to keep both, import it with --id`;
    const notes = bundled.has(nameKey(draft.id)) ? [...draft.notes, shadowing] : draft.notes;
    const text = specText({ ...draft, notes });
    checkLoads(origin, draft, text);
    return { ...draft, notes, text, specFile: join(root, "problems", `${draft.id}.yaml`) };
  });
  const parts = checked.flatMap(({ id, files }) =>
    Object.entries(files).flatMap(([kind, set]) =>
      [...set].map(([name, content]): [string, Buffer] => [join(root, kind, id, name), content]),
    ),
  );
  // A problem exists once its spec does, so even a killed import leaves none that lacks cases.
  writeNewFiles([...parts, ...checked.map(({ specFile, text }): [string, string] => [specFile, text])], taken);
  return checked.map(({ id, specFile, caseCount, files, notes }) => ({
    id,
    specFile,
    caseCount,
    solutionCount: files.solutions?.size ?? 0,
    notes,
  }));
}
