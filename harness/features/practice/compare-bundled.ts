import { canonicalPath, isLearnersFile } from "../../engine/judge/attempts.ts";
import { withoutOtherModels } from "../../engine/judge/model-solutions.ts";
import type { Session } from "../../engine/judge/session.ts";
import { readSolution, SOURCE_EXTENSIONS, type Solution } from "../../engine/judge/solution.ts";
import type { CompareOptions } from "../../engine/timing/compare-solutions.ts";
import type { Comparison } from "../../engine/timing/comparison.ts";
import { solutionsIn } from "../../runtime/workspace/solutions.ts";

/** Times the solution against those that come with the problem and pass. */
export async function compareWithBundled(
  session: Session,
  solution: Solution,
  options: CompareOptions,
): Promise<Comparison> {
  const { compareSolutions } = await import("../../engine/timing/compare-solutions.ts");
  const { problem } = session;
  const all = solutionsIn(problem.root, problem.id, SOURCE_EXTENSIONS);
  const files = withoutOtherModels(problem, all, [solution.language]).filter(
    (file) => !isLearnersFile(problem, file) && canonicalPath(file) !== canonicalPath(solution.file),
  );
  const found = await Promise.all(files.map((file) => readSolution(problem, file)));
  const bundled = found.filter(({ expectedVerdicts }) => expectedVerdicts?.includes("accepted") ?? true);
  return compareSolutions(session, [solution, ...bundled], options);
}
