import { existsSync, lstatSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { someOf } from "../../problem/model/text.ts";
import { readBounded } from "../../runtime/store/text-file.ts";
import { isFolder, type Workspace } from "../../runtime/workspace/workspace.ts";
import { type Draft, slugOf } from "./draft.ts";
import { draftExercise, STATEMENT_FILES } from "./exercism/exercise.ts";
import { CANONICAL_DATA } from "./exercism/test-cases.ts";
import { type FileTree, fileTreeOf, IMPORT_LIMITS, refusal, strayLink, subtreeAt } from "./file-tree.ts";
import { draftPackage, isPackage, isUnusedPart } from "./kattis/package.ts";
import { draftPlainFolder, isInputFile } from "./plain-folder.ts";
import { readFolder } from "./read-folder.ts";
import { type ImportedProblem, writeDrafts } from "./write-drafts.ts";

const ID = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,80}$/u;
const PROBLEM_FOLDER = /^(.+)\/(problem\.yaml$|canonical-data\.json$|data\/secret\/)/;
const FORMATS =
  "give a Kattis package, an Exercism canonical-data.json, or a folder of .in and .out files; folders may be zipped";

async function openFileTree(path: string): Promise<FileTree> {
  if (!existsSync(path)) throw refusal(path, "there is no such file or folder", "check the path");
  if (isFolder(path)) return readFolder(path);
  if (basename(path) === "problem.yaml") return readFolder(dirname(path));
  if (/\.(zip|kpp)$/i.test(path)) return (await import("./read-zip.ts")).readZip(path);
  if (/\.(jsonl|ndjson)$/i.test(path))
    throw refusal(path, "it holds cases, and no problem", "cases need no import: kata run PROBLEM --cases FILE");
  if (!/\.json$/i.test(path)) throw refusal(path, "it is in no format that kata knows", FORMATS);
  const reader = (file: string) => (): Buffer => readBounded(file, { maxBytes: IMPORT_LIMITS.fileBytes });
  const readers = new Map([[CANONICAL_DATA, reader(path)]]);
  if (basename(path) !== CANONICAL_DATA) return fileTreeOf(basename(path, extname(path)), path, readers);
  // Only the exercise's own files, since the data may have been saved among any others.
  const folder = dirname(resolve(path));
  for (const name of STATEMENT_FILES) {
    const file = join(folder, name);
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile()) readers.set(name, reader(file));
  }
  return fileTreeOf(basename(folder), path, readers);
}

/** A download often wraps its problem in further folders. */
function problemIn(tree: FileTree): FileTree {
  if (isPackage(tree) || tree.has(CANONICAL_DATA)) return tree;
  const folders = [...new Set(tree.paths.flatMap((path) => PROBLEM_FOLDER.exec(path)?.[1] ?? []))];
  const [folder] = folders;
  if (folder === undefined) return tree;
  const hasOtherCases = tree.paths.some((path) => isInputFile(path) && !path.startsWith(`${folder}/`));
  if (folders.length === 1 && !hasOtherCases) return subtreeAt(tree, folder);
  throw refusal(tree.origin, `its problems lie further in: ${someOf(folders)}`, "import each by its own path");
}

function draftsOf(tree: FileTree, id: string): Draft[] {
  const { origin, paths } = tree;
  const stray = tree.strayLinks.find((path) => !isPackage(tree) || !isUnusedPart(path));
  if (stray !== undefined) throw strayLink(origin, stray);
  if (isPackage(tree)) return [draftPackage(tree, id)];
  if (tree.has(CANONICAL_DATA)) return draftExercise(tree, id);
  if (paths.some(isInputFile)) return [draftPlainFolder(tree, id)];
  const hasData = paths.some((path) => /^\.(jsonl?|ndjson|ya?ml)$/.test(extname(path)));
  throw refusal(
    origin,
    "it has no problem.yaml, no canonical-data.json and no .in files",
    `${FORMATS}${hasData ? ". Files of kata's own cases need no import: kata run PROBLEM --cases FOLDER" : ""}`,
  );
}

/** Writes what `path` holds into the workspace, all of it or none. None of its code is run. */
export async function importProblems(
  workspace: Workspace,
  path: string,
  chosenId?: string,
): Promise<ImportedProblem[]> {
  const tree = problemIn(await openFileTree(path));
  const id = chosenId ?? (ID.test(tree.name) ? tree.name : slugOf(tree.name));
  if (!ID.test(id)) {
    throw new UserError({
      message: `\`${chosenId ?? tree.name}\` cannot be a problem's id`,
      help: "give --id a name of letters, digits and hyphens",
    });
  }
  const drafts = draftsOf(tree, id);
  const links = [...tree.readAsLinks];
  if (links.length > 0)
    drafts[0]?.notes.push(`read as links, since each holds only another file's path: ${someOf(links)}`);
  return writeDrafts(workspace, path, drafts);
}
