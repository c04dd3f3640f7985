import { expect, test } from "vitest";
import { librarySample } from "../bench/library-sample.ts";
import { verify } from "../harness/features/author/verify.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";
import { knownAs } from "../harness/runtime/workspace/problem-names.ts";
import { readStudyList } from "../harness/runtime/workspace/study-lists.ts";
import { readSummaries, summarizeSpec } from "../harness/runtime/workspace/summaries.ts";

const bundled = { root: PACKAGE_ROOT };

test.each(librarySample(3))("%s verifies in TypeScript", async (id) => {
  const [{ faults, results }] = await verify({ ...bundled, problems: [id], lang: "ts", force: true });
  expect(faults).toEqual([]);
  expect(results).not.toEqual([]);
});

test("skimming a bundled spec gives what parsing all of it does", () => {
  expect(readSummaries(bundled)).toEqual(listProblems(bundled).map(summarizeSpec));
});

test("every alias leads to its own problem, and to no other", () => {
  const summaries = readSummaries(bundled);
  for (const { id, aliases } of summaries)
    for (const alias of aliases)
      expect(
        knownAs(summaries, alias).map((found) => found.id),
        alias,
      ).toEqual([id]);
});

test("the bundled lists are as long as their names say, and the shorter is part of the longer", () => {
  const [short, long] = ["blind75", "neetcode150"].map((name) => {
    const { topics, missing } = readStudyList(bundled, name);
    expect(missing).toEqual([]);
    return topics.flatMap(({ problems }) => problems);
  });
  expect([short.length, long.length]).toEqual([75, 150]);
  expect(long).toEqual(expect.arrayContaining(short));
});
