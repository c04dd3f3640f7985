import type { Bundle } from "../../features/grade/platforms/bundle.ts";
import type { PreviewedProblem, Trial } from "../../features/grade/preview.ts";
import { formatPoints } from "../../problem/model/points.ts";
import { indented, joinBlocks, listWords, printableLine } from "../../problem/model/text.ts";
import { verdictWords } from "../../problem/model/verdict.ts";
import { scoreWords } from "../result-words.ts";
import type { Paint } from "./paint.ts";
import { alignColumns } from "./width.ts";

function cell(trial: Trial | undefined, points: number, isGood: boolean, paint: Paint): string {
  if (!trial) return "-";
  const text = printableLine(`${scoreWords({ score: trial.score, maxScore: points })} ${trial.what}`);
  return (isGood ? paint.green : paint.yellow)(text);
}

function warningsOn({ problem, points, model, stub, constant }: PreviewedProblem): string[] {
  const unearned = (subject: string, trial: Trial | undefined): string[] =>
    trial?.score
      ? [
          `warning: ${problem}: ${subject} earns ${formatPoints(trial.score)} of ${formatPoints(points)} points, in ${listWords(trial.groups)}`,
        ]
      : [];
  return [
    ...(model ? [] : [`note: ${problem} has no model solution, so nothing shows that full marks can be earned`]),
    ...(model && model.verdict !== "accepted"
      ? [`error: ${problem}: the model solution ${model.what} gets ${verdictWords(model.verdict)}`]
      : []),
    ...unearned("the untouched stub", stub),
    ...unearned(`always answering ${constant?.what}`, constant),
  ];
}

export function previewText(problems: PreviewedProblem[], paint: Paint): string {
  const total = (score: (problem: PreviewedProblem) => number | null | undefined): number =>
    problems.reduce((sum, problem) => sum + (score(problem) ?? 0), 0);
  const kinds = ["model", "stub", "constant"] as const;
  const rows = [
    ["problem", "model solution", "stub", "best constant"].map((heading) => paint.dim(heading)),
    ...problems.map((one) => [
      printableLine(one.problem),
      ...kinds.map((kind) =>
        cell(one[kind], one.points, one[kind]?.score === (kind === "model" ? one.points : 0), paint),
      ),
    ]),
    [
      "total",
      ...kinds.map((kind) =>
        scoreWords({ score: total((one) => one[kind]?.score), maxScore: total(({ points }) => points) }),
      ),
    ],
  ];
  const isGenerous = problems.some(({ stub, constant }) => stub?.score || constant?.score);
  const advice = isGenerous
    ? ["to give less, drop `perCase` from those groups, or have them `need` a group that such an answer fails"]
    : [];
  return `${joinBlocks([alignColumns(rows), [...problems.flatMap(warningsOn), ...advice].map(printableLine)]).join("\n")}\n`;
}

export function bundleText({ platform, assignment, drewSeed }: Bundle, file: string): string {
  const lines =
    platform === "gradescope"
      ? [
          "Upload it under Configure Autograder. It holds the seed and the references, so keep it from students.",
          ...(drewSeed ? ["The assignment has no seed, so the zip has one that was drawn just now."] : []),
        ]
      : [
          "Commit it to the repository that students fork, under .github/workflows/, and give that repository:",
          ...indented(
            alignColumns([
              ["variable", "COURSE_REPOSITORY", `the private repository that holds ${assignment}, as owner/name`],
              ["variable", "KATA_REPOSITORY", "the repository that holds kata, public or private"],
              ["variable", "KATA_REF", "a commit or tag of it"],
              ["secret", "COURSE_TOKEN", "a token that can read those two and nothing else"],
              ...(drewSeed ? [["secret", "KATA_SEED", "any private text; without it, each run draws a seed"]] : []),
            ]),
          ),
          "Students must have no write access to it, since whoever can push a workflow can read the secrets.",
        ];
  return `${[`wrote ${file}`, ...lines].map(printableLine).join("\n")}\n`;
}
