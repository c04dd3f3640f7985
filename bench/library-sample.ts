import { seededRandom } from "../harness/engine/cases/random.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";

/** Some of the bundled problems' ids, drawn by KATA_SAMPLE_SEED. A smaller sample is the start of a larger one. */
export function librarySample(count: number): string[] {
  const ids = listProblems({ root: PACKAGE_ROOT }).map(({ id }) => id);
  return seededRandom(process.env.KATA_SAMPLE_SEED ?? "kata")
    .shuffle(ids)
    .slice(0, count);
}
