import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { mapConcurrently } from "../harness/engine/judge/pool.ts";
import { SOURCE_EXTENSIONS } from "../harness/engine/judge/solution.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { clip, formatCount } from "../harness/problem/model/text.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { solutionsIn } from "../harness/runtime/workspace/solutions.ts";
import { KATA, report, timeCommand } from "./measure.ts";

/**
 * `npm run bench -- soundness [PROBLEM...]`: searches each bundled reference for a minute, and each other right solution
 * for 10 s. None may be rejected.
 */
export async function run(named: string[]): Promise<void> {
  const workspace = { root: PACKAGE_ROOT };
  const ids = named.length > 0 ? named : listProblems(workspace).map(({ id }) => id);
  const problems = await mapConcurrently(ids, 1, (id) => loadProblem(workspace, id));
  const searches = problems.flatMap(({ id, reference, expect }) =>
    solutionsIn(PACKAGE_ROOT, id, SOURCE_EXTENSIONS)
      .filter((file) => !Object.hasOwn(expect, basename(file)))
      .map((file) => ({ id, file, time: basename(file) === reference ? "60s" : "10s" })),
  );
  const counts = await mapConcurrently(searches, availableParallelism(), async ({ id, file, time }) => {
    const argv = ["stress", id, file, "--for", time, "--jobs", "1", "--reporter", "json"];
    const { status, stdout, stderr } = await timeCommand([...KATA, ...argv], PACKAGE_ROOT);
    const { passed = 0, results: [{ verdict, failure }] = [{}] } = JSON.parse(stdout || "{}");
    if (status !== 0)
      console.log(`    ${id} ${basename(file)}: ${stderr || `${verdict} ${clip(JSON.stringify(failure), 300)}`}`);
    return status === 0 ? (passed as number) : undefined;
  });
  const passed = counts.filter((count) => count !== undefined);
  report("right solutions that the search let pass", `${passed.length} of ${counts.length}`);
  report("cases that it tried on them", formatCount(passed.reduce((sum, count) => sum + count, 0)));
}
