import { join } from "node:path";
import { describeInput } from "../../harness/engine/cases/suite.ts";
import { prepare } from "../../harness/engine/judge/prepare.ts";
import { openRunner } from "../../harness/engine/judge/runner.ts";
import { readSolution } from "../../harness/engine/judge/solution.ts";
import { encode } from "../../harness/problem/model/codec.ts";
import { folderWith } from "./kata.ts";

/** Judge options that run these `[input, output]` pairs and nothing else, with no shrinking. */
export function only(judge, ...pairs) {
  const cases = pairs.map(([input, output], index) => ({
    ...describeInput(judge.session.problem, `case-${index + 1}`, "generated", input),
    expected: encode(output),
  }));
  return { cases, shrinkMs: 0 };
}

/** Gives `use` a runner of this source, for requests that judging does not make. */
export async function withRunner({ session: { problem, settings } }, name, source, use) {
  const solution = await readSolution(problem, join(folderWith({ [name]: source }), name));
  const runner = await openRunner(await prepare(problem.task, solution, settings), problem.limits);
  try {
    return await use(runner);
  } finally {
    await runner.close();
  }
}

/** The number of the line that holds `FAILS HERE`. */
export function markedLine(source) {
  return source.split("\n").findIndex((line) => line.includes("FAILS HERE")) + 1;
}

/** True of most problems that tests write, and no remark on the solution. `claims.test.ts` covers it. */
const ONLY_EXAMPLES = /^only \d+ examples? ran, since the problem has no reference/;

/** Covered by `entry-point.test.ts`. */
const OTHER_NAME = /^judged .* as the problem's/;

/** A verdict with its reason, so that a test that expects `accepted` shows why it was not. */
export function outcomeOf({ verdict, failure, notes }) {
  const reasons = notes.filter((note) => !ONLY_EXAMPLES.test(note) && !OTHER_NAME.test(note));
  return [verdict, failure?.message, ...reasons].filter(Boolean).join(": ");
}
