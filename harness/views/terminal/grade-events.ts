import { join } from "node:path";
import type { Exposure, GradeNotice, WorkerEvent } from "../../features/grade/events.ts";
import type { Graded } from "../../features/grade/grade.ts";
import type { GradebookChanges } from "../../features/grade/gradebook/merge.ts";
import { shortPath } from "../../problem/model/path.ts";
import { formatCount, plural, someOf } from "../../problem/model/text.ts";

const NAMES_SHOWN = 10;

const EXPOSED: Record<Exposure["what"], string> = {
  assignment: "the assignment and its seed",
  reference: "a reference solution",
  cases: "stored cases and their answers",
  submissions: "other submissions",
};

function gradebookLines(changes: GradebookChanges, earlierVersion: string | undefined): string[] {
  const naming = (names: string[], words: (list: string) => string): string[] =>
    names.length > 0 ? [words(someOf(names, NAMES_SHOWN))] : [];
  const changed = changes.changed.map(({ id, from, to }) => `${id} from ${from || "no score"} to ${to || "no score"}`);
  const counts = [
    ...naming(changes.added, (list) => `added ${list}`),
    ...naming(changed, (list) => `changed ${list}`),
    ...(changes.kept > 0 ? [`kept ${plural(changes.kept, "row")} of earlier runs`] : []),
  ];
  return [
    ...(counts.length > 0 ? [`gradebook.csv: ${counts.join("; ")}`] : []),
    ...naming(
      changes.editsKept,
      (list) => `gradebook.csv keeps your edited marks for ${list}, whose results are as before`,
    ),
    ...naming(changes.editsReplaced, (list) => `warning: new results replaced your edited marks for ${list}`),
    ...naming(
      changes.stale,
      (list) => `warning: the assignment has changed, so these rows are \`stale\` until they are graded again: ${list}`,
    ),
    ...naming(
      changes.repeated,
      (list) => `warning: gradebook.csv has several rows for ${list}; kata updates the first`,
    ),
    ...(earlierVersion ? [`the gradebook as it was is in ${shortPath(earlierVersion)}`] : []),
  ];
}

export function noticeLines(notice: GradeNotice): string[] {
  switch (notice.kind) {
    case "not-submissions":
      return [`not taken as submissions: ${someOf(notice.names)}`];
    case "looks-like-class":
      return ["warning: this looks like the download of a whole class; to grade each student, add --each"];
    case "stray-decisions":
      return [
        `warning: ${shortPath(notice.file)} names nobody in this class as ${someOf(notice.names, NAMES_SHOWN)}; write a student's whole name, as the table of marks shows it`,
      ];
    case "untimed":
      return [
        `warning: nothing says when ${plural(notice.count, "submission")} came in, so \`late\` takes nothing off; give Moodle's worksheet with --roster, or \`submitted\` in the decisions`,
      ];
    case "assignment-in-submission":
      return ["warning: the assignment file is inside a submission, whose author can read its seed and change it"];
    case "bundled-problems-only":
      return ["a submission's own problems/ is never used, so only the bundled problems are; --root names others"];
    case "default-seed":
      return [`warning: \`${notice.seed}\` is the default seed, so anyone can make these cases`];
    case "exposed": {
      const secret = `${EXPOSED[notice.exposure.what]} (${notice.exposure.file})`;
      return [
        `warning: under \`user\` isolation a submission can read ${secret}; run chmod o-rwx on a folder above it`,
      ];
    }
    case "reference-in-submission":
      return [
        `warning: ${notice.submission} holds the course's ${notice.path}. It is not graded, but students can copy from it; keep solutions/ out of what they are given`,
      ];
    case "no-worker":
      return [`waiting for a worker: start \`kata worker --queue ${notice.address}\` on any machine`];
    case "judge-error":
      return [`judge error on ${notice.subject}: ${notice.cause}`];
    case "gradebook":
      return gradebookLines(notice.changes, notice.earlierVersion);
    case "unfinished-run":
      return [
        `warning: a run on ${shortPath(notice.folder)} has not finished, so its marks are not in gradebook.csv; grade that folder again`,
      ];
  }
}

export function closingLines({ counts, isKept, resultsFolder, errorLog, report }: Graded): string[] {
  const kept = isKept ? `results are in ${shortPath(resultsFolder)}` : "no results are kept without --out";
  const summary = `${plural(counts.judged, "file")} judged, ${formatCount(counts.reused)} unchanged or identical; ${kept}`;
  const page =
    report && isKept
      ? [`open ${shortPath(join(resultsFolder, "class.html"))} for the marks, common bugs and similar code`]
      : [];
  if (!errorLog) return [summary, ...page];
  return [
    summary,
    ...page,
    isKept
      ? `the causes of judge errors are in ${shortPath(errorLog)}`
      : "give --out to keep the causes of judge errors",
  ];
}

export function workerLine(event: WorkerEvent): string {
  switch (event.kind) {
    case "redis-reachable":
      return `warning: under \`${event.isolation}\` isolation a submission can reach Redis, so give Redis a password`;
    case "ready":
      return `kata ${event.version} is waiting for work at ${event.address} (isolation: ${event.isolation}, jobs: ${event.jobs})`;
    case "judged":
      return `${event.problem}: ${event.verdict}`;
    case "judge-error":
      return `error: ${event.cause}`;
    case "redis-error":
      return `Redis at ${event.address}: ${event.cause}; trying again`;
    case "other-versions":
      return `refusing the jobs of kata ${event.others.join(", ")}: this worker is version ${event.version}`;
  }
}
