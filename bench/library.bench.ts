import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { KATA, median, report, timeSuccess } from "./measure.ts";

/** A warm run of each bundled problem's reference, as an ordinary solution. */
export async function run(ids: string[]): Promise<void> {
  const workspace = { root: PACKAGE_ROOT };
  for (const id of ids.length > 0 ? ids : listProblems(workspace).map((entry) => entry.id)) {
    const { reference = "" } = await loadProblem(workspace, id);
    const seconds: number[] = [];
    for (let round = 0; round < 4; round++)
      seconds.push((await timeSuccess([...KATA, "run", id, reference], PACKAGE_ROOT)).seconds);
    const warm = median(seconds.slice(1));
    report(`${id} (first run ${seconds[0]?.toFixed(1)} s)`, `${warm.toFixed(2)} s`, { text: "2 s", met: warm <= 2 });
  }
}
