import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { KATA, median, report, timeSuccess } from "./measure.ts";

const SLOWEST_NAMED = 4;

/** A first run of each bundled problem's reference, as an ordinary solution, and then a warm one. */
export async function run(ids: string[]): Promise<void> {
  const workspace = { root: PACKAGE_ROOT };
  // Compiles the harness and the drivers, which is no one problem's cost.
  await timeSuccess([...KATA, "run", "chess-queen", "index-of.ts", "--seed", "other"], PACKAGE_ROOT);
  const times: { id: string; first: number; warm: number }[] = [];
  for (const id of ids.length > 0 ? ids : listProblems(workspace).map((entry) => entry.id)) {
    const { reference = "" } = await loadProblem(workspace, id);
    const seconds = async (): Promise<number> =>
      (await timeSuccess([...KATA, "run", id, reference], PACKAGE_ROOT)).seconds;
    times.push({ id, first: await seconds(), warm: await seconds() });
  }
  const show = (name: string, seconds: number): void => report(name, `${seconds.toFixed(2)} s`);
  show("warm run, the median problem", median(times.map(({ warm }) => warm)));
  for (const { id, warm } of times.toSorted((a, b) => b.warm - a.warm).slice(0, SLOWEST_NAMED)) show(`  ${id}`, warm);
  show("first run, the median problem", median(times.map(({ first }) => first)));
  for (const { id, first } of times.toSorted((a, b) => b.first - a.first).slice(0, 2 * SLOWEST_NAMED))
    show(`  ${id}`, first);
}
