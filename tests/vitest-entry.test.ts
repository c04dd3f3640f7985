import { readdirSync } from "node:fs";
import { join } from "node:path";
import { testSolution } from "kata-judge/vitest";
import { describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { sampleOf } from "./support/sample.ts";

const options = { root: PACKAGE_ROOT };

// Those that are meant to run out of time or memory take seconds each, and are left to `kata verify`.
describe.each(await Promise.all(["chess-queen", "queens-attack"].map((id) => loadProblem(options, id))))(
  "$id",
  ({ id, expect: expected }) => {
    const files = readdirSync(join(PACKAGE_ROOT, "solutions", id)).filter((name) => name.endsWith(".ts"));
    const right = files.filter((file) => !expected[file]);
    const wrong = files.filter((file) => expected[file]?.includes("wrong-answer"));

    for (const file of sampleOf(right, 1, id)) testSolution(id, file, options);
    test.for(sampleOf(wrong, 1, id))("%s is shown to be wrong", (file) =>
      expect(expect(file).toSolve(id, options)).rejects.toThrow(/does not solve.*wrong answer.*expected.*returned/s),
    );
  },
);

test("`not` is satisfied by a failing verdict, but never by a file that could not be judged", async () => {
  await expect("one-diagonal.ts").not.toSolve("chess-queen", options);
  await expect(expect("nowhere.ts").not.toSolve("chess-queen", options)).rejects.toThrow("there is no file");
});
