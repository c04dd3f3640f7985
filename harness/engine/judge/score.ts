import type { Case } from "../../problem/model/case.ts";
import { roundPoints } from "../../problem/model/points.ts";
import type { Group } from "../../problem/model/problem.ts";
import type { CaseResult, GroupResult } from "../../problem/model/result.ts";
import type { Verdict } from "../../problem/model/verdict.ts";

/** The groups whose needs are met, and the needs of those in turn, when these have failed. */
function unblocked(groups: Group[], failed: ReadonlySet<string>): Set<string> {
  const open = new Set<string>();
  const passed = new Set<string>();
  for (const [index, { name, needs }] of groups.entries()) {
    if (!(needs ? needs.every((needed) => passed.has(needed)) : passed.size === index)) continue;
    open.add(name);
    if (!failed.has(name)) passed.add(name);
  }
  return open;
}

/** The groups whose remaining cases can still change the score. */
export function undecidedGroups(groups: Group[], failed: ReadonlySet<string>): Set<string> {
  const open = unblocked(groups, failed);
  for (const { name, perCase } of groups) if (failed.has(name) && !perCase) open.delete(name);
  return open;
}

/** A group's points are all or nothing unless `perCase`, and are earned only if the groups that it needs passed too. */
export function scoreGroups(groups: Group[], cases: Pick<Case, "group">[], results: CaseResult[]): GroupResult[] {
  const isFlawless = results.length === cases.length && results.every(({ verdict }) => verdict === "accepted");
  const hasPassedAny = results.some(({ verdict }) => verdict === "accepted");
  const failed = new Set<string>();
  return groups.map(({ name, points, needs, perCase }) => {
    const own = results.filter(({ group }) => group === name);
    const total = cases.filter(({ group }) => group === name).length;
    const isOpen = unblocked(groups, failed).has(name);
    // With `--cases`, a group may have none. One that stands alone then has only the other groups to vouch for it.
    const finished = total > 0 ? own.length === total : needs ? isFlawless : isOpen && hasPassedAny;
    const verdict = own.find((result) => result.verdict !== "accepted")?.verdict ?? (finished ? "accepted" : "skipped");
    if (verdict !== "accepted" && total > 0) failed.add(name);
    const passes = perCase ? own.filter((result) => result.verdict === "accepted").length : 0;
    const earned = verdict === "accepted" ? points : passes && roundPoints((points * passes) / total);
    return { name, verdict, score: isOpen ? earned : 0, maxScore: points };
  });
}

/** For a solution that ran no case. */
export function unscoredGroups(groups: Group[], verdict: Verdict): GroupResult[] {
  return groups.map(({ name, points }) => ({ name, verdict, score: 0, maxScore: points }));
}

export function totalOf(groups: Pick<GroupResult, "score" | "maxScore">[], key: "score" | "maxScore"): number {
  return roundPoints(groups.reduce((sum, group) => sum + group[key], 0));
}
