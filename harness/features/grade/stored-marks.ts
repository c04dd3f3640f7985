import type { SolutionResult } from "../../problem/model/result.ts";
import type { SourceFile } from "../../runtime/languages/language.ts";
import type { Doubt } from "./intake/choose-file.ts";
import type { Marks } from "./marks.ts";
import { inPoints, marksOf, underName } from "./marks.ts";
import type { Terms } from "./policy/terms.ts";
import { applyTerms } from "./policy/terms.ts";
import type { Kept } from "./results-folder.ts";
import { recallJudged } from "./results-folder.ts";

/** A judged file's result stays in the results folder, so that memory does not grow with the class's failures. */
export type StoredResult = { points: number | undefined; note?: string | undefined; doubt?: Doubt | undefined } & (
  | { kind: "judged"; key: string; solution: string; file: string }
  | { kind: "unjudged"; result: SolutionResult }
);

export interface StoredMarks {
  id: string;
  name?: string | undefined;
  results: StoredResult[];
  terms?: Terms | undefined;
}

/** A student's marks with all that is kept of each file. Only the teacher may see `kept`. */
export interface FullMarks {
  marks: Marks;
  kept: (Kept | undefined)[];
  /** For each problem, files that were not judged and might have been meant. */
  excerpts: SourceFile[][];
}

function readKept(resultsFolder: string, stored: StoredResult): Kept | undefined {
  const kept = stored.kind === "judged" ? recallJudged(resultsFolder, stored.key) : undefined;
  if (stored.kind === "judged" && !kept)
    throw new Error(`${resultsFolder} was changed during grading; run the command again`);
  return kept;
}

/** A zero that may come of kata's choice of file. One that passes the examples was surely meant for the problem. */
export function isUnsettled({ doubt }: StoredResult, { score, verdict, failure }: SolutionResult): boolean {
  const failsExample = verdict === "compile-error" || /^example-\d+$/.test(failure?.case ?? "");
  return doubt?.kind === "open" || (doubt?.kind === "guess" && score === 0 && failsExample);
}

export function readFullMarks(
  resultsFolder: string,
  { id, name, results: stored, terms = {} }: StoredMarks,
): FullMarks {
  const kept = stored.map((one) => readKept(resultsFolder, one));
  const results = stored.map((one, index) => {
    const result =
      one.kind === "unjudged" ? one.result : underName((kept[index] as Kept).result, one.solution, one.file);
    return inPoints(one.note ? { ...result, notes: [one.note, ...result.notes] } : result, one.points);
  });
  const { score: earned, maxScore } = marksOf(id, results);
  const isByHand = terms.score !== undefined || terms.edited !== undefined;
  const isHeld = !isByHand && stored.some((one, index) => isUnsettled(one, results[index] as SolutionResult));
  return {
    marks: { id, name, maxScore, results, earned, isHeld, ...applyTerms(earned, maxScore, terms) },
    kept,
    excerpts: stored.map(({ doubt }) => doubt?.excerpts ?? []),
  };
}

export function readMarks(resultsFolder: string, stored: StoredMarks): Marks {
  return readFullMarks(resultsFolder, stored).marks;
}

/** Reads one student at a time from the results folder, so that a class never has to fit in memory. */
export type ReadStudent = (id: string) => FullMarks;
