import type { SolutionResult } from "../../problem/model/result.ts";
import { inPoints, type Marks, marksOf, underName } from "./marks.ts";
import { recallJudged } from "./results-folder.ts";

/** A judged file's result stays in the results folder, so that memory does not grow with the class's failures. */
export type StoredResult = { points: number | undefined } & (
  | { kind: "judged"; key: string; solution: string; file: string }
  | { kind: "unjudged"; result: SolutionResult }
);

export interface StoredMarks {
  id: string;
  results: StoredResult[];
}

function readResult(resultsFolder: string, stored: StoredResult): SolutionResult {
  if (stored.kind === "unjudged") return stored.result;
  const kept = recallJudged(resultsFolder, stored.key);
  if (!kept) throw new Error(`${resultsFolder} was changed during grading; run the command again`);
  return underName(kept.result, stored.solution, stored.file);
}

export function readMarks(resultsFolder: string, { id, results }: StoredMarks): Marks {
  return marksOf(
    id,
    results.map((stored) => inPoints(readResult(resultsFolder, stored), stored.points)),
  );
}
