import type { Case } from "../model/case.ts";
import type { Group } from "../model/problem.ts";
import type { CaseResult, GroupResult } from "../model/result.ts";
import type { Verdict } from "../model/verdict.ts";

/** A group's points are all or nothing, and are earned only if the groups before it passed too. */
export function scoreGroups(groups: Group[], cases: Pick<Case, "group">[], results: CaseResult[]): GroupResult[] {
  let unbroken = true;
  return groups.map(({ name, points }) => {
    const own = results.filter(({ group }) => group === name);
    const total = cases.filter(({ group }) => group === name).length;
    const finished = own.length === total && (total > 0 || unbroken);
    const verdict = own.find((result) => result.verdict !== "accepted")?.verdict ?? (finished ? "accepted" : "skipped");
    unbroken &&= verdict === "accepted";
    return { name, verdict, score: unbroken ? points : 0, maxScore: points };
  });
}

/** For a solution that ran no case. */
export function unscoredGroups(groups: Group[], verdict: Verdict): GroupResult[] {
  return groups.map(({ name, points }) => ({ name, verdict, score: 0, maxScore: points }));
}

export function totalOf(groups: GroupResult[], key: "score" | "maxScore"): number {
  return Math.round(groups.reduce((sum, group) => sum + group[key], 0) * 1e6) / 1e6;
}
