import { join, sep } from "node:path";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { shortPath } from "../../problem/model/path.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { Solution } from "../judge/solution.ts";
import type { Entry } from "./comparison.ts";

const isBundled = ({ file }: Solution): boolean => file.startsWith(join(PACKAGE_ROOT, "solutions") + sep);

/** File names, or where two files share one, what tells them apart. */
export function distinctNames(solutions: Solution[]): string[] {
  const names = solutions.map((solution) => {
    const { source, file } = solution;
    const namesakes = solutions.filter((other) => other.source.name === source.name && other.file !== file);
    if (namesakes.length === 0) return source.name;
    if (isBundled(solution)) return `bundled/${source.name}`;
    return namesakes.every(isBundled) ? source.name : shortPath(file);
  });
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name} (${earlier + 1})`;
  });
}

export function entryOf(solution: Solution, name: string, result: SolutionResult): Entry {
  return { name, source: solution.source.text, isUsers: !isBundled(solution), result, notes: [] };
}

/** Right on every case that it finished, but out of time or memory on one. */
export function onlyHitsLimit({ verdict, cases, failure }: SolutionResult): boolean {
  const isLimit = (name: string): boolean => name === "time-limit" || name === "memory-limit";
  return (
    isLimit(verdict) &&
    failure?.passedSize !== undefined &&
    cases.every((run) => run.verdict === "accepted" || isLimit(run.verdict))
  );
}

/** The ranked ones from the fastest, then those that hit a limit, then the rest as they were given. */
export function inOrder(entries: Entry[]): Entry[] {
  const tier = ({ timing }: Entry): number => (timing ? Number(timing.isApart) : 2);
  return entries.toSorted((a, b) => tier(a) - tier(b) || (a.timing?.ratio ?? 0) - (b.timing?.ratio ?? 0));
}
