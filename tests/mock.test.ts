import { readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseQuestions } from "../harness/features/practice/mock/choose.ts";
import { practiceWorkspace, RIGHT, WRONG } from "./support/practice-workspace.ts";

const LIST = { "problems/lists/one.yaml": "topics: [{ name: All, problems: [double] }]" };

test("an interview hides what would help, and is debriefed, with every step in a process of its own", async () => {
  const { kata, own } = practiceWorkspace(LIST);
  const { stdout } = await kata("mock --list one --minutes 20");
  expect(stdout).toMatch(/Problem 1 of 1 +Double It +(20:00|19:\d\d) left/);
  expect(stdout).not.toMatch(/easy|doubling|addition/);
  expect(await kata("mock submit")).toMatchObject({ status: 2, stderr: expect.stringContaining("still the stub") });
  writeFileSync(own(), WRONG);
  expect(await kata("mock run")).toMatchObject({ status: 0, stdout: expect.stringContaining("1 example passed") });
  expect(await kata("mock submit")).toMatchObject({ status: 1, stdout: expect.stringContaining("double(31)") });
  writeFileSync(own(), RIGHT);
  const [problem] = (await kata("mock end --reporter json")).json().problems;
  expect(problem).toMatchObject({
    topics: ["doubling"],
    failed: [{ failure: { input: "double(31)", expected: "62" } }],
  });
  expect(problem.firstRunMs).toBeLessThan(problem.failed[0].atMs);
  expect(problem.acceptedMs).toBeGreaterThan(problem.failed[0].atMs);
  expect((await kata("mock debrief")).stdout).toMatch(/wrong answer\n +double\(31\).*Growth.*Solved 1 of 1/s);
  expect(await kata("mock --list one")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("seen every problem"),
  });
});

test.each([
  ["in time is handed in", 50, 20 * 60_000],
  ["too late is not", 30, null],
])("when the time ran out with no terminal open, work saved %s", async (_, minutesAgo, acceptedMs) => {
  const { kata, own, root } = practiceWorkspace(LIST);
  await kata("mock --list one --minutes 20");
  const file = join(root, "data", "mock.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), startedAt: Date.now() - 3_600_000 }));
  writeFileSync(own(), RIGHT);
  utimesSync(own(), new Date(), new Date(Date.now() - minutesAgo * 60_000));
  expect((await kata("mock submit --reporter json")).json()).toMatchObject({
    state: "ended",
    problems: [{ acceptedMs }],
  });
});

test("an interview whose workspace has been moved does not stand in the way of the next", async () => {
  const [first, second] = [practiceWorkspace(LIST), practiceWorkspace()];
  await first.kata("mock --list one", second.env);
  renameSync(first.root, join(second.root, "moved"));
  expect(await second.kata("mock")).toMatchObject({ status: 0, stdout: expect.stringContaining("Problem 1 of") });
});

test("the problems fit the time, easiest first and on different topics", () => {
  const candidates = ["hard a", "medium a", "easy a", "easy b", "medium c"].map((id) => {
    const [difficulty, topic] = id.split(" ");
    return { id, title: id, difficulty, topics: [topic] };
  });
  expect([10, 30, 45, 65].map((minutes) => chooseQuestions(candidates, minutes).map(({ id }) => id))).toEqual([
    ["easy a"],
    ["medium a"],
    ["easy b", "medium a"],
    ["medium c", "hard a"],
  ]);
});
