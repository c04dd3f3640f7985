import { posix } from "node:path";
import { SOURCE_EXTENSIONS } from "../../../engine/judge/solution.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import { someOf } from "../../../problem/model/text.ts";
import type { Doubt } from "./choose-file.ts";
import { languageAt, namedFor, pathsOf } from "./choose-file.ts";
import type { Sought } from "./clues.ts";
import { entryNames } from "./clues.ts";
import type { ListedFile, Listing } from "./listing.ts";
import { readText } from "./read-source.ts";

const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|bz2|xz|jar)$/i;
const MAX_TEXTS_READ = 20;

export interface Absence {
  verdict: "missing" | "judge-error";
  message: string;
  doubt?: Doubt | undefined;
}

/** Text that is not source code by its name, such as what was typed into the LMS, but has the function's name in it. */
async function textsWithCode(sought: Sought, files: ListedFile[]): Promise<ListedFile[]> {
  const [name] = entryNames(sought);
  const texts = files.filter(({ path, isTyped }) => isTyped || /\.txt$/i.test(path) || !posix.extname(path));
  const found: ListedFile[] = [];
  for (const file of name ? texts.slice(0, MAX_TEXTS_READ) : []) {
    const calls = (await readText(file).catch(() => "")).match(/(?<![\w$])[\w$]{1,100}(?=\s?[(=:{])/g) ?? [];
    if (calls.some((called) => nameKey(called) === name)) found.push(file);
  }
  return found;
}

/** Why no file was judged for the problem. `free` are the source files that no problem has claimed. */
export async function explainAbsence(
  sought: Sought,
  listing: Listing,
  free: ListedFile[],
  hasOtherWork: boolean,
): Promise<Absence> {
  const { files, gap, unopened } = listing;
  const { id, file } = sought.assigned;
  const open = (message: string, candidates: ListedFile[]): Absence => ({
    verdict: "missing",
    message,
    doubt: { kind: "open", candidates: pathsOf(candidates) },
  });
  if (gap) return { verdict: "judge-error", message: `the submission could not be searched: ${gap}` };

  const [link] = namedFor(
    sought,
    files.filter(({ entry }) => entry.kind !== "file"),
  );
  if (link) return open(`${link.path} is a symbolic link or a special file; hand in the file itself`, []);
  const own = files.filter(
    ({ path, entry, ofCourse }) => entry.kind === "file" && !ofCourse && !/(^|\/)cases\//.test(path),
  );
  const other = own.filter((one) => !languageAt(one));
  const [foreign] = [...namedFor(sought, other, true), ...(await textsWithCode(sought, other))];
  if (foreign?.isTyped)
    return open(`the code was typed into a text box (${foreign.path}), and only files are graded`, [foreign]);
  if (foreign)
    return open(`${foreign.path} is not source code: the name must end in ${SOURCE_EXTENSIONS.join(" ")}`, [foreign]);
  if (unopened[0]) return open(unopened[0], []);
  const archive = other.find(({ path }) => OTHER_ARCHIVE.test(path));
  if (archive) return open(`${archive.path} cannot be opened: kata reads no archive but a zip`, []);

  const given = pathsOf(
    namedFor(
      sought,
      files.filter(({ ofCourse }) => ofCourse),
    ),
  );
  const which = given.length > 0 ? "other file" : "file";
  const absence =
    file === undefined ? `no ${which} is named after the problem, such as ${id}.py` : `no ${which} matches ${file}`;
  const message =
    given.length > 0 ? `the course's own solutions are not graded (${someOf(given)}), and ${absence}` : absence;
  if (free.length > 0) return open(`${message}; not graded: ${someOf(pathsOf(free))}`, free);
  if (!hasOtherWork && other.length > 0) return open(`${message}; handed in: ${someOf(pathsOf(other))}`, []);
  return { verdict: "missing", message };
}
