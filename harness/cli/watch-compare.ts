import { canonicalPath, isLearnersFile } from "../engine/judge/attempts.ts";
import type { Session } from "../engine/judge/session.ts";
import { readSolution, SOURCE_EXTENSIONS, type Solution } from "../engine/judge/solution.ts";
import { solutionsIn } from "../runtime/workspace/solutions.ts";
import type { Paint } from "../views/terminal/paint.ts";

/** Times the solution against those that come with the problem and pass. The result renders the table. */
export async function compareWithBundled(
  session: Session,
  solution: Solution,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<(paint: Paint) => string> {
  const { compareSolutions } = await import("../engine/timing/compare-solutions.ts");
  const { terminalComparison } = await import("../views/terminal/comparison.ts");
  const { problem } = session;
  const rivals = solutionsIn(problem.root, problem.id, SOURCE_EXTENSIONS)
    .filter((file) => !isLearnersFile(problem, file) && canonicalPath(file) !== canonicalPath(solution.file))
    .map((file) => readSolution(problem, file))
    .filter(({ expectedVerdicts }) => expectedVerdicts?.includes("accepted") ?? true);
  const comparison = await compareSolutions(session, [solution, ...rivals], {
    signal,
    onProgress: (_activity, fraction) => onProgress(fraction),
  });
  return (paint) => terminalComparison(comparison, paint);
}
