import type { Marks } from "../features/grade/marks.ts";
import { stepLines } from "../features/grade/marks.ts";
import { stepWords } from "../features/grade/policy/terms.ts";
import { formatPoints } from "../problem/model/points.ts";
import type { SolutionResult } from "../problem/model/result.ts";
import { printable, printableLine, someOf } from "../problem/model/text.ts";
import { verdictWords } from "../problem/model/verdict.ts";
import { withoutLogCommands } from "./data/log-commands.ts";
import { headline } from "./failure-words.ts";
import { detailLines } from "./terminal/failure.ts";
import { NO_PAINT } from "./terminal/paint.ts";

export function scoreWords({ score, maxScore }: Pick<Marks, "score" | "maxScore">): string {
  return score === null ? "not graded" : `${formatPoints(score)}/${formatPoints(maxScore)}`;
}

/** `stepLines` and the mark that they lead to, safe to print. */
export function markLines(marks: Marks): string[] {
  const lines = stepLines(marks);
  return lines.length === 0
    ? []
    : [...lines, `mark: ${scoreWords(marks)}`].map((line) => withoutLogCommands(printable(line)));
}

/** What follows a verdict that the spec's `expect` has a say on. */
export function expectationWords({ ok, expectedVerdicts }: SolutionResult): string {
  if (!expectedVerdicts) return "";
  return ok ? ", as expected" : `, not ${expectedVerdicts.map(verdictWords).join(" or ")}`;
}

/** One line, such as `wrong answer on example 2`. */
export function outcomeWords(result: SolutionResult): string {
  const { verdict, failure } = result;
  return (failure ? headline(verdict, failure) : verdictWords(verdict)) + expectationWords(result);
}

/** The outcome and, below it, the failure in full and the notes. It is safe to print, in a CI log too. */
export function explanation(result: SolutionResult): string {
  const details = result.failure ? detailLines(result, result.failure, NO_PAINT) : noteLines(result);
  const lines = [outcomeWords(result), "", ...details.map((line) => line.trimEnd())];
  return withoutLogCommands(printable(lines.join("\n").trimEnd()));
}

export function noteLines({ notes }: SolutionResult): string[] {
  return notes.map((note) => `note: ${printableLine(note)}`);
}

/** Collects a class's notes, so that one which many submissions share is said once. */
export function classNotes(): { add(marks: Marks): void; lines(): string[] } {
  const idsByNote = new Map<string, string[]>();
  return {
    add(marks) {
      const { id, results, steps = [] } = marks;
      const ofResults = results.flatMap(({ problem, notes }) => notes.map((text) => `${problem}: ${text}`));
      for (const note of [...ofResults, ...steps.map(stepWords)]) {
        if (!idsByNote.has(note)) idsByNote.set(note, []);
        idsByNote.get(note)?.push(marks.name ?? id);
      }
    },
    lines: () => [...idsByNote].map(([note, ids]) => printableLine(`note: ${note} (${someOf(ids)})`)),
  };
}

/** The problem and the file. It is as the user wrote it, so each format has to escape it. */
export function subjectOf({ problem, solution }: SolutionResult): string {
  return solution ? `${problem} ${solution}` : problem;
}
