import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import { SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import { messageOf } from "../../problem/model/diagnostic.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { formatBytes } from "../../problem/model/quantity.ts";
import { encodeBytes, formatCount, someOf } from "../../problem/model/text.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { decodeSource, MAX_SOURCE_BYTES } from "../../runtime/languages/sources.ts";
import { readBounded } from "../../runtime/store/text-file.ts";
import type { AssignedProblem } from "./assignment.ts";
import { type FolderEntry, readFolder } from "./file-names.ts";

const MAX_DEPTH = 12;
const MAX_ENTRIES = 50_000;

/** What tools leave behind. */
const TOOL_FILES = /^\.|^(node_modules|__pycache__|__MACOSX|site-packages)$/;
const TEST_FILE = /(\.(d|test|spec)|_test)\.\w+$/;

export interface ListedFile {
  /** From the submission's top, with forward slashes. */
  path: string;
  isRegular: boolean;
  /** Set when the file is the course's own and not the student's. */
  ofCourse?: "reference" | "copy" | undefined;
}

export interface Listing {
  folder: string;
  files: ListedFile[];
  /** Why the list may be incomplete, in which case no file can be called missing. */
  gap?: string | undefined;
}

export type Found =
  { path: string; text: string; verdict?: undefined } | { verdict: "missing" | "judge-error"; message: string };

/** Breadth first and bounded. No link is followed. */
export function listSubmission(folder: string): Listing {
  const listing: Listing = { folder, files: [] };
  const pending = [""];
  let seen = 0;
  for (const parent of pending) {
    if (seen > MAX_ENTRIES) return { ...listing, gap: `it holds more than ${formatCount(MAX_ENTRIES)} files` };
    let entries: FolderEntry[];
    try {
      if (!parent && lstatSync(encodeBytes(folder)).isSymbolicLink())
        return { ...listing, gap: "its folder is a symbolic link, and links are never followed" };
      entries = readFolder(join(folder, parent));
    } catch (error) {
      listing.gap = `${parent || "its folder"} cannot be listed (${(error as NodeJS.ErrnoException).code})`;
      continue;
    }
    seen += entries.length;
    for (const entry of entries.filter(({ name }) => !TOOL_FILES.test(name))) {
      const path = parent + entry.name;
      if (!entry.type.isDirectory()) listing.files.push({ path, isRegular: entry.type.isFile() });
      else if (path.split("/").length <= MAX_DEPTH) pending.push(`${path}/`);
    }
  }
  return listing;
}

/** Tests of a path, best first. Only the first that any file meets counts. */
function rulesFor({ id, alias = id, file }: AssignedProblem): ((path: string) => boolean)[] {
  // A kata workspace keeps a problem's hooks there, under the very name that a solution would have.
  const isOwnWork = (path: string): boolean => !/(^|\/)problems\//.test(path) && !TEST_FILE.test(path);
  if (file === undefined) {
    const isProblem = (name: string): boolean => [id, alias].map(nameKey).includes(nameKey(name));
    return [
      (path) => isOwnWork(path) && isProblem(posix.parse(path).name),
      (path) => isOwnWork(path) && isProblem(posix.basename(posix.dirname(path))) && !/\/_[^/]*$/.test(path),
    ];
  }
  const matches = picomatch(file, { nocase: true, windows: false });
  const fits = (name: string): boolean => matches(name) || matches(name.replace(/\.\w+$/, ""));
  if (file.includes("/")) return [(path) => fits(path) && !TEST_FILE.test(path)];
  return [(path) => isOwnWork(path) && fits(posix.basename(path))];
}

function read(folder: string, path: string): Found {
  const file = join(folder, path);
  try {
    if (lstatSync(encodeBytes(file)).size > MAX_SOURCE_BYTES)
      return { verdict: "missing", message: `${path} is over ${formatBytes(MAX_SOURCE_BYTES)}, too large to judge` };
    return {
      path,
      text: decodeSource(path, readBounded(file, { maxBytes: MAX_SOURCE_BYTES, refuseLinks: true })).text,
    };
  } catch (error) {
    return { verdict: "judge-error", message: messageOf(error) };
  }
}

/** The one file that answers the problem, or why there is none. */
export function findFile({ folder, files, gap }: Listing, assigned: AssignedProblem): Found {
  const rules = rulesFor(assigned);
  const matching = (test: (file: ListedFile) => boolean): string[] =>
    rules
      .map((rule) => files.filter((file) => rule(file.path) && test(file)).map(({ path }) => path))
      .find((paths) => paths.length > 0)
      ?.sort() ?? [];
  const missing = (message: string): Found => ({ verdict: "missing", message });

  const [first, ...more] = matching(
    ({ path, isRegular, ofCourse }) => isRegular && !ofCourse && languageOf(path) !== undefined,
  );
  if (first && more.length > 0) return missing(`several files match: ${someOf([first, ...more])}; keep only one`);
  if (first) return read(folder, first);
  if (gap) return { verdict: "judge-error", message: `the submission could not be searched: ${gap}` };
  const [link] = matching(({ isRegular }) => !isRegular);
  if (link) return missing(`${link} is a symbolic link or a special file; hand in the file itself`);
  const given = matching(({ ofCourse }) => ofCourse !== undefined);
  const [foreign] = matching(({ path, ofCourse }) => !ofCourse && !/(^|\/)cases\//.test(path));
  if (foreign) return missing(`${foreign} is not source code: the name must end in ${SOURCE_EXTENSIONS.join(" ")}`);

  const other = given.length > 0 ? "other " : "";
  const absence =
    assigned.file === undefined
      ? `no ${other}file is named after the problem, such as ${assigned.id}.py`
      : `no ${other}file matches ${assigned.file}`;
  return missing(other ? `the course's own solutions are not graded (${someOf(given)}), and ${absence}` : absence);
}
