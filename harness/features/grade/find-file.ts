import { type Dirent, lstatSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import { SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import { messageOf } from "../../problem/model/diagnostic.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { formatBytes } from "../../problem/model/quantity.ts";
import { formatCount, someOf } from "../../problem/model/text.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { decodeSource, MAX_SOURCE_BYTES } from "../../runtime/languages/sources.ts";
import { readBounded } from "../../runtime/store/text-file.ts";
import type { AssignedProblem } from "./assignment.ts";

const MAX_DEPTH = 12;
const MAX_ENTRIES = 50_000;

/** What tools leave behind. */
const LITTER = /^\.|^(node_modules|__pycache__|__MACOSX|site-packages)$/;
const TEST_FILE = /(\.(d|test|spec)|_test)\.\w+$/;

interface Listed {
  /** From the submission's top, with forward slashes. */
  path: string;
  isRegular: boolean;
}

export interface Listing {
  folder: string;
  files: Listed[];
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
    let entries: Dirent[];
    try {
      if (!parent && lstatSync(folder).isSymbolicLink())
        return { ...listing, gap: "its folder is a symbolic link, and links are never followed" };
      entries = readdirSync(join(folder, parent), { withFileTypes: true });
    } catch (error) {
      listing.gap = `${parent || "its folder"} cannot be listed (${(error as NodeJS.ErrnoException).code})`;
      continue;
    }
    seen += entries.length;
    for (const entry of entries.filter(({ name }) => !LITTER.test(name))) {
      const path = parent + entry.name;
      if (!entry.isDirectory()) listing.files.push({ path, isRegular: entry.isFile() });
      else if (path.split("/").length <= MAX_DEPTH) pending.push(`${path}/`);
    }
  }
  return listing;
}

/** Tests of a path, best first. Only the first that any file meets counts. */
function rulesFor({ id, file }: AssignedProblem): ((path: string) => boolean)[] {
  // A kata workspace keeps a problem's hooks there, under the very name that a solution would have.
  const isOwnWork = (path: string): boolean => !/(^|\/)problems\//.test(path) && !TEST_FILE.test(path);
  if (file === undefined) {
    return [
      (path) => isOwnWork(path) && nameKey(posix.parse(path).name) === nameKey(id),
      (path) =>
        isOwnWork(path) && nameKey(posix.basename(posix.dirname(path))) === nameKey(id) && !/\/_[^/]*$/.test(path),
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
    if (lstatSync(file).size > MAX_SOURCE_BYTES)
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
  const matching = (test: (file: Listed) => boolean): string[] =>
    rules
      .map((rule) => files.filter((file) => rule(file.path) && test(file)).map(({ path }) => path))
      .find((paths) => paths.length > 0)
      ?.sort() ?? [];
  const missing = (message: string): Found => ({ verdict: "missing", message });

  const [first, ...more] = matching(({ path, isRegular }) => isRegular && languageOf(path) !== undefined);
  if (first && more.length > 0) return missing(`several files match: ${someOf([first, ...more])}; keep only one`);
  if (first) return read(folder, first);
  if (gap) return { verdict: "judge-error", message: `the submission could not be searched: ${gap}` };
  const [link] = matching(({ isRegular }) => !isRegular);
  if (link) return missing(`${link} is a symbolic link or a special file; hand in the file itself`);
  const [foreign] = matching(() => true);
  if (foreign) return missing(`${foreign} is not source code: the name must end in ${SOURCE_EXTENSIONS.join(" ")}`);
  return missing(
    assigned.file === undefined
      ? `no file is named after the problem, such as ${assigned.id}.py`
      : `no file matches ${assigned.file}`,
  );
}
