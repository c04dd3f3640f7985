import type { ClassReport } from "../../features/grade/class/report.ts";
import type { PreviewedProblem } from "../../features/grade/preview.ts";
import type { Likeness } from "../../features/grade/similar/likeness.ts";
import { VERSION } from "../../problem/model/package.ts";
import { jsonText, REPORT_FORMAT, resultJson } from "./json.ts";
import type { GradeReport } from "./report.ts";

/** So many students on each side are listed in every pairing. Beyond it, each is paired with the other side's first. */
const MAX_PAIRINGS = 28;

function pairsOf({ left, right, model, isSameShape }: Likeness): string[][] {
  if (model) return left.map((id) => [id, model.name]);
  const all = [...left, ...right];
  if (isSameShape && (all.length * (all.length - 1)) / 2 <= MAX_PAIRINGS)
    return all.flatMap((id, index) => all.slice(index + 1).map((other) => [id, other]));
  if (left.length * right.length <= MAX_PAIRINGS || isSameShape)
    return left.flatMap((id) => right.map((other) => [id, other]));
  return [[left[0] ?? "", right[0] ?? ""]];
}

function* classJson({ bugs, likenesses, concerns }: ClassReport): Iterable<string> {
  const lists = {
    bugs: bugs.flatMap(({ problem, submissions, evidence: { input, verdict } }) =>
      input ? [{ problem, input, verdict, submissions }] : [],
    ),
    similar: likenesses.flatMap((likeness) => {
      const { problem, similarity, isWeak, model } = likeness;
      const measures = { similarity: Number(similarity.toFixed(3)), weak: isWeak, model: model && true };
      return pairsOf(likeness).map((submissions) => ({ problem, submissions, ...measures }));
    }),
    review: concerns.map(({ kind, id, name, problem, message }) => ({ kind, id, name, problem, message })),
  };
  for (const [key, items] of Object.entries(lists)) yield `,"${key}":[\n${items.map(jsonText).join(",")}]`;
}

/** One submission a line. The seed is private, so it is never here. */
export function* marksJson(report: GradeReport): Iterable<string> {
  yield `{"format":${REPORT_FORMAT},"version":${JSON.stringify(VERSION)},"submissions":[\n`;
  let separator = "";
  for (const { id, name = id, score, maxScore, earned, steps, isHeld: held, results } of report.submissions()) {
    const status = score === null ? "error" : "graded";
    yield separator +
      jsonText({ id, name, status, score, maxScore, earned, steps, held, results: results.map(resultJson) });
    separator = ",";
  }
  yield "]";
  if (report.ofClass) yield* classJson(report.ofClass);
  yield "}\n";
}

export function previewJson(problems: PreviewedProblem[]): string {
  return jsonText({ format: REPORT_FORMAT, problems });
}
