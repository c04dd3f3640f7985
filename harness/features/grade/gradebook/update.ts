import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { UserError } from "../../../problem/model/diagnostic.ts";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { digest } from "../../../runtime/store/cache.js";
import { readBounded } from "../../../runtime/store/text-file.ts";
import type { GradeNotice } from "../events.ts";
import { shownName } from "../file-names.ts";
import type { ResultsFolder } from "../results-folder.ts";
import type { AssignmentVersion } from "../version.ts";
import { mergeRows, type RowRecord } from "./merge.ts";
import type { GradebookRow } from "./row.ts";
import { parseSheet, type Sheet } from "./sheet.ts";

const GRADEBOOK = "gradebook.csv";
const RECORDS = join("history", "rows.json");
const RECORDS_FORMAT = 1;
const MAX_GRADEBOOK_BYTES = 32 * MEGABYTE;

const recordsSchema = z.object({
  format: z.literal(RECORDS_FORMAT),
  rows: z.array(
    z.object({
      id: z.string(),
      assignment: z.optional(z.string()),
      cells: z.optional(z.record(z.string(), z.string())),
    }),
  ),
});

interface GradebookSetup {
  results: ResultsFolder;
  /** The folder that this run grades. */
  graded: string;
  each: boolean;
  version: AssignmentVersion;
  render(sheet: Sheet): string;
}

export interface Gradebook {
  /** `edited` has the scores that the teacher changed in the file, by id. */
  update(rows: GradebookRow[]): { notices: GradeNotice[]; edited: Map<string, number> };
}

function editedScores({ rows }: Sheet, records: RowRecord[]): Map<string, number> {
  const scores = new Map(rows.toReversed().map(({ id, score }) => [id, score]));
  return new Map(
    records.flatMap(({ id, cells }) => {
      const score = scores.get(id) ?? "";
      return cells && score !== cells.score && /^\d+(\.\d+)?$/.test(score) ? [[id, Number(score)]] : [];
    }),
  );
}

/** Without them, the rows are taken as the file has them. */
function readRecords(folder: string): RowRecord[] {
  try {
    return recordsSchema.parse(JSON.parse(readFileSync(join(folder, RECORDS), "utf8"))).rows;
  } catch {
    return [];
  }
}

/**
 * Undefined for one submission where there is no class's gradebook. One that cannot be read is refused now, before any
 * judging. Until `update`, a file in `history/` says that this run has not finished.
 */
export function openGradebook({ results, graded, each, version, render }: GradebookSetup): Gradebook | undefined {
  const file = join(results.path, GRADEBOOK);
  if (!each && !existsSync(file)) return undefined;
  const problems = version.problems.map(({ id }) => id);
  const read = (): Buffer =>
    existsSync(file) ? readBounded(file, { maxBytes: MAX_GRADEBOOK_BYTES }) : Buffer.alloc(0);
  parseSheet(file, read(), problems);
  const history = join(results.path, "history");
  const unfinished = `${digest(shownName(graded))}.unfinished`;
  results.write(join("history", unfinished), shownName(graded));

  const keepVersion = (bytes: Buffer): string => {
    const numbers = readdirSync(history).map((name) => Number(/^gradebook-(\d+)\.csv$/.exec(name)?.[1] ?? 0));
    const name = join("history", `gradebook-${Math.max(0, ...numbers) + 1}.csv`);
    results.write(name, bytes);
    return join(results.path, name);
  };

  return {
    update(rows) {
      const before = read();
      const { sheet, records, changes } = mergeRows(
        parseSheet(file, before, problems),
        readRecords(results.path),
        rows,
        version,
      );
      const after = Buffer.from(render(sheet));
      const earlierVersion = before.length > 0 && !before.equals(after) ? keepVersion(before) : undefined;
      if (!read().equals(before))
        throw new UserError({
          message: `${file} was changed by something else just as kata was writing it`,
          help: "run the same command again; what was judged is kept",
        });
      if (!before.equals(after)) results.write(GRADEBOOK, after);
      results.write(RECORDS, JSON.stringify({ format: RECORDS_FORMAT, rows: records }));
      rmSync(join(history, unfinished), { force: true });
      const others = readdirSync(history)
        .filter((name) => name.endsWith(".unfinished"))
        .map((name): GradeNotice => ({ kind: "unfinished-run", folder: readFileSync(join(history, name), "utf8") }));
      const notices: GradeNotice[] = before.length > 0 ? [{ kind: "gradebook", changes, earlierVersion }] : [];
      return { notices: [...notices, ...others], edited: editedScores(sheet, records) };
    },
  };
}
