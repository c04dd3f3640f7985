import type { Marks } from "../../features/grade/marks.ts";
import type { GroupResult, SolutionResult } from "../../problem/model/result.ts";
import { printableLine } from "../../problem/model/text.ts";
import { verdictWords } from "../../problem/model/verdict.ts";
import { explanation, noteLines, subjectOf } from "../result-words.ts";

/** A group of cases, as the one test that a grading platform shows for it. */
export interface GroupTest {
  name: string;
  passed: boolean;
  score: number;
  maxScore: number;
  output: string;
}

function testsOf(result: SolutionResult, subject: string): GroupTest[] {
  const hasPassed = ({ verdict, score, maxScore }: GroupResult): boolean => verdict === "accepted" && score >= maxScore;
  // The failure that is described is the first in the suite, which need not be in the first group that fails.
  const explained = result.groups.find(({ verdict }) => verdict === result.verdict);
  return result.groups.map((group, index) => {
    const { name, verdict, score, maxScore } = group;
    const passed = hasPassed(group);
    const reason = verdict === "accepted" || verdict === "skipped" ? "an earlier group failed" : verdictWords(verdict);
    const said = passed ? "" : group === explained ? explanation(result) : reason;
    // An explanation holds the notes. Where there is none, the first test does.
    const notes = index === 0 && (!explained || hasPassed(explained)) ? noteLines(result) : [];
    const output = [said, ...notes].filter(Boolean).join("\n");
    return { name: printableLine(`${subject}: ${name}`), passed, score, maxScore, output };
  });
}

export function groupTests({ id, results }: Marks): GroupTest[] {
  return results.flatMap((result) => testsOf(result, id ? result.problem : subjectOf(result)));
}
