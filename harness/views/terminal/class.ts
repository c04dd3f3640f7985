import { stringify } from "yaml";
import type { Concern } from "../../features/grade/class/concerns.ts";
import type { ClassReport } from "../../features/grade/class/report.ts";
import type { Upload } from "../../features/grade/roster/upload.ts";
import { shortPath } from "../../problem/model/path.ts";
import { indented, plural, someOf } from "../../problem/model/text.ts";

const NAMES_SHOWN = 30;
const ENTRIES_SHOWN = 10;

/** Entries for the decisions file that would settle these, with kata's first guess in each. */
export function suggestionText(concerns: Concern[]): string {
  const students = new Map<string, Record<string, unknown>>();
  for (const { id, suggestion } of concerns) {
    if (!suggestion) continue;
    const earlier = students.get(id) ?? {};
    const files = earlier.files && suggestion.files ? { files: { ...earlier.files, ...suggestion.files } } : {};
    students.set(id, { ...earlier, ...suggestion, ...files });
  }
  return students.size === 0 ? "" : stringify({ students }, { lineWidth: 0 }).trimEnd();
}

const LISTS: [kind: Concern["kind"], lead: string][] = [
  ["absent", "handed in nothing"],
  ["late", "late by an unknown time, so nothing is taken off"],
  ["chosen", "another file might have been meant"],
  ["unmatched", "warning: no row of the roster is theirs alone, so they are not uploaded"],
  ["stale", "warning: graded before the assignment changed, so they are not uploaded"],
  ["ungraded", "warning: could not be graded, so they are not uploaded"],
  ["unsettled", "warning: not uploaded until you say which file to grade, or `none`"],
];

/** What the teacher should know before uploading. The page has it in full. */
export function classLines({ concerns, decisionsFile }: ClassReport): string[] {
  const lists = LISTS.flatMap(([kind, lead]) => {
    const own = new Map(
      concerns.filter((concern) => concern.kind === kind).map(({ id, name }) => [id, kind === "unmatched" ? id : name]),
    );
    return own.size > 0 ? [`${lead}: ${someOf([...own.values()], NAMES_SHOWN)}`] : [];
  });
  const suggestion = suggestionText(concerns.filter(({ kind }) => kind === "unsettled").slice(0, ENTRIES_SHOWN));
  return suggestion
    ? [...lists, `to do so, write in ${shortPath(decisionsFile)}:`, ...indented(suggestion.split("\n"))]
    : lists;
}

export function uploadLines(upload: Upload | undefined): string[] {
  if (!upload) return [];
  const { lms, heading, isNewColumn, filled, replaced, excused, capped, scaled } = upload.summary;
  const scale = scaled ? `, scaled from ${scaled.from} points to its ${scaled.to}` : "";
  const naming = (names: string[], lead: string): string[] =>
    names.length > 0 ? [`${lead}: ${someOf(names, NAMES_SHOWN)}`] : [];
  return [
    `${lms}: ${plural(filled, "mark")} in the ${isNewColumn ? "new " : ""}column \`${heading}\`${scale}`,
    ...naming(excused, "left as excused"),
    ...naming(capped, "warning: cut to the maximum, since Moodle takes no more"),
    ...naming(replaced, "warning: the upload replaces the grades that the roster has for"),
  ];
}
