import { existsSync, lstatSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { someOf } from "../../problem/model/text.ts";
import { readBounded } from "../../runtime/store/text-file.ts";
import { isFolder, type Workspace } from "../../runtime/workspace/workspace.ts";
import { BUNDLE_LIMITS, type Bundle, bundleOf, innerBundle, refusal, strayLink } from "./bundle.ts";
import { type Draft, slugOf } from "./draft.ts";
import { CANONICAL_DATA, draftExercise, STATEMENT_FILES } from "./exercism/exercise.ts";
import { draftPackage, isPackage, isUnusedPart } from "./kattis/package.ts";
import { draftPlainFolder, isInputFile } from "./plain-folder.ts";
import { readFolder } from "./read-folder.ts";
import { type ImportedProblem, writeDrafts } from "./write-drafts.ts";

const ID = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,80}$/u;
const PROBLEM_FOLDER = /^(.+)\/(problem\.yaml$|canonical-data\.json$|data\/secret\/)/;
const FORMATS =
  "give a Kattis package, an Exercism canonical-data.json, or a folder of .in and .out files; folders may be zipped";

async function openBundle(path: string): Promise<Bundle> {
  if (!existsSync(path)) throw refusal(path, "there is no such file or folder", "check the path");
  if (isFolder(path)) return readFolder(path);
  if (basename(path) === "problem.yaml") return readFolder(dirname(path));
  if (/\.(zip|kpp)$/i.test(path)) return (await import("./read-zip.ts")).readZip(path);
  if (!/\.json$/i.test(path)) throw refusal(path, "it is in no format that kata knows", FORMATS);
  const reader = (file: string) => (): Buffer => readBounded(file, { maxBytes: BUNDLE_LIMITS.fileBytes });
  const readers = new Map([[CANONICAL_DATA, reader(path)]]);
  if (basename(path) !== CANONICAL_DATA) return bundleOf(basename(path, extname(path)), path, readers);
  // Only the exercise's own files, since the data may have been saved among any others.
  const folder = dirname(resolve(path));
  for (const name of STATEMENT_FILES) {
    const file = join(folder, name);
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile()) readers.set(name, reader(file));
  }
  return bundleOf(basename(folder), path, readers);
}

/** A download often wraps its problem in further folders. */
function problemIn(bundle: Bundle): Bundle {
  if (isPackage(bundle) || bundle.has(CANONICAL_DATA)) return bundle;
  const folders = [...new Set(bundle.paths.flatMap((path) => PROBLEM_FOLDER.exec(path)?.[1] ?? []))];
  const [folder] = folders;
  if (folder === undefined) return bundle;
  const hasOtherCases = bundle.paths.some((path) => isInputFile(path) && !path.startsWith(`${folder}/`));
  if (folders.length === 1 && !hasOtherCases) return innerBundle(bundle, folder);
  throw refusal(bundle.origin, `its problems lie further in: ${someOf(folders)}`, "import each by its own path");
}

function draftsOf(bundle: Bundle, id: string): Draft[] {
  const { origin, paths } = bundle;
  const stray = bundle.strayLinks.find((path) => !isPackage(bundle) || !isUnusedPart(path));
  if (stray !== undefined) throw strayLink(origin, stray);
  if (isPackage(bundle)) return [draftPackage(bundle, id)];
  if (bundle.has(CANONICAL_DATA)) return draftExercise(bundle, id);
  if (paths.some(isInputFile)) return [draftPlainFolder(bundle, id)];
  const hasData = paths.some((path) => /^\.(json|ya?ml)$/.test(extname(path)));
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
  const bundle = problemIn(await openBundle(path));
  const id = chosenId ?? (ID.test(bundle.name) ? bundle.name : slugOf(bundle.name));
  if (!ID.test(id)) {
    throw new UserError({
      message: `\`${chosenId ?? bundle.name}\` cannot be a problem's id`,
      help: "give --id a name of letters, digits and hyphens",
    });
  }
  const drafts = draftsOf(bundle, id);
  const links = [...bundle.readAsLinks];
  if (links.length > 0)
    drafts[0]?.notes.push(`read as links, since each holds only another file's path: ${someOf(links)}`);
  return writeDrafts(workspace, path, drafts);
}
