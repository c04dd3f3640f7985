import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode, encode } from "../../../problem/model/codec.ts";
import type { Identity } from "../intake/download.ts";
import type { ResultsFolder } from "../results-folder.ts";
import { judgedFile } from "../results-folder.ts";
import type { StoredMarks, StoredResult } from "../stored-marks.ts";
import type { AssignmentVersion } from "../version.ts";

const RECORDS = join("history", "class.json");
const RECORDS_FORMAT = 1;

/** What the results folder remembers of a submission, so that the class's page and uploads hold those of earlier runs. */
export interface ClassRecord extends StoredMarks, Identity {
  /** The digest of the assignment that it was graded under. */
  assignment: string;
  /** The id of each result's problem. */
  problems?: string[] | undefined;
}

/** Without them, the class is just the submissions of this run. */
export function readClassRecords(folder: string): ClassRecord[] {
  try {
    const { format, records } = decode<{ format: number; records: ClassRecord[] }>(
      readFileSync(join(folder, RECORDS), "utf8"),
    );
    return format === RECORDS_FORMAT ? records : [];
  } catch {
    return [];
  }
}

export function writeClassRecords(results: ResultsFolder, records: ClassRecord[]): void {
  results.write(RECORDS, encode({ format: RECORDS_FORMAT, records }));
}

const keysOf = ({ id, identity }: Identity): string[] => [
  `id ${id}`,
  ...(identity ? [`${identity.lms} ${identity.number}`] : []),
];

/** Finds the record of the same student, whose id may have changed with their name or their way of handing in. */
export function recordFinder<T extends Identity>(records: T[]): (who: Identity) => T | undefined {
  const byKey = new Map(records.flatMap((record) => keysOf(record).map((key) => [key, record])));
  return (who) =>
    keysOf(who)
      .map((key) => byKey.get(key))
      .find(Boolean);
}

export function isCurrent(record: ClassRecord, assignment: string, folder: string): boolean {
  return (
    record.assignment === assignment &&
    record.results.every((result) => result.kind !== "judged" || existsSync(join(folder, judgedFile(result.key))))
  );
}

/** Listing the problems in another order outdates no mark, but the class's page goes by their places. */
export function inOrderOf(version: AssignmentVersion, record: ClassRecord): ClassRecord {
  const problems = version.problems.map(({ id }) => id);
  const results = problems.map((id) => record.results[(record.problems ?? problems).indexOf(id)] as StoredResult);
  return { ...record, problems, results };
}
