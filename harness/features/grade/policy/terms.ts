import { formatPoints, roundPoints } from "../../../problem/model/points.ts";
import type { Decision } from "./decisions.ts";
import type { Lateness, Timing } from "./late.ts";

/** All that stands between the points that a student earned and their mark. It is plain data, stored with the results. */
export interface Terms extends Pick<Decision, "adjust" | "score" | "comment"> {
  /** What the roster said, for a later run that has none. */
  byRoster?: Timing | undefined;
  /** Whether there is any time to go by. */
  isTimed?: boolean | undefined;
  lateness?: Lateness | undefined;
  /** The score as the teacher changed it in gradebook.csv. */
  edited?: number | undefined;
}

export interface Step {
  kind: "late" | "adjustment" | "comment";
  reason: string;
  /** What it adds. */
  points: number;
}

/** The steps, in order, and the mark that they lead to. A mark that is set by hand needs no earned one. */
export function applyTerms(
  earned: number | null,
  maxScore: number,
  terms: Terms,
): { score: number | null; steps: Step[] } {
  const { lateness, adjust, score: given, comment, edited } = terms;
  const steps: Step[] = [];
  let score = earned;
  const moveTo = (next: number | null, kind: Step["kind"], reason: string): void => {
    const reached = next === null ? null : roundPoints(Math.max(0, next));
    steps.push({ kind, reason, points: roundPoints((reached ?? 0) - (score ?? 0)) });
    score = reached;
  };
  const said = comment ? `: ${comment}` : "";
  if (lateness)
    moveTo(
      earned && earned - lateness.share * (lateness.of === "possible" ? maxScore : earned),
      "late",
      lateness.reason,
    );
  if (adjust !== undefined)
    moveTo(score === null ? null : score + adjust, "adjustment", `adjusted by the teacher${said}`);
  else if (given !== undefined) moveTo(given, "adjustment", `set by the teacher${said}`);
  else if (comment) moveTo(score, "comment", `from the teacher${said}`);
  if (edited !== undefined && edited !== score) moveTo(edited, "adjustment", "changed by the teacher in the gradebook");
  return { score, steps };
}

/** Such as `late by 2 h: 1 day at 10% (-8)`. */
export function stepWords({ reason, points }: Step): string {
  return points === 0 ? reason : `${reason} (${points > 0 ? "+" : ""}${formatPoints(points)})`;
}
