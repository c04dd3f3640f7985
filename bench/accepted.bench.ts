import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { librarySample } from "./library-sample.ts";
import { KATA, median, report } from "./measure.ts";
import { pause, watching } from "./watching.ts";

const SAVES = 3;

async function acceptedMs(id: string): Promise<number> {
  const { reference = "" } = await loadProblem({ root: PACKAGE_ROOT }, id);
  const source = readFileSync(join(PACKAGE_ROOT, "solutions", id, reference), "utf8");
  return watching(id, "ts", async (terminal, file) => {
    const times: number[] = [];
    // The first save makes the search's cases. Each later one cuts short the search behind the result before it.
    for (let save = 0; save <= SAVES; save++) {
      const savedAt = performance.now();
      writeFileSync(file, `${source}\nexport const edit = "${" ".repeat(30)}${save}";\n`);
      await terminal.waitFor(/Judging…/);
      await terminal.waitFor(/accepted:.*Waiting for a save/s);
      times.push(performance.now() - savedAt);
      for (let pauses = 3; pauses > 0; pauses--) await pause();
    }
    return median(times.slice(1));
  });
}

/** `npm run bench -- accepted [COUNT | PROBLEM...]`: from saving a reference to `accepted` on the screen of `kata watch`. */
export async function run(named: string[]): Promise<void> {
  const count = Number(named[0] ?? 21);
  const offered = listProblems({ root: join(dirname(KATA[1] ?? ""), "..", "..") }).map(({ id }) => id);
  const ids = Number.isNaN(count) ? named : librarySample(count);
  const times: [id: string, ms: number][] = [];
  for (const id of ids.filter((wanted) => offered.includes(wanted))) times.push([id, await acceptedMs(id)]);
  for (const [id, ms] of times.toSorted((a, b) => a[1] - b[1])) report(`  ${id}`, `${ms.toFixed(0)} ms`);
  report(`save to accepted, the median of ${times.length}`, `${median(times.map(([, ms]) => ms)).toFixed(0)} ms`);
}
