import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { addDays, startOf } from "../harness/features/practice/days.ts";
import { showPlan } from "../harness/features/practice/plan/plan.ts";
import { schedule } from "../harness/features/practice/plan/schedule.ts";
import { readingsOf } from "../harness/features/practice/plan/typed-date.ts";
import { record } from "../harness/runtime/workspace/history.ts";
import { practiceWorkspace } from "./support/practice-workspace.ts";

const FIRST = "2030-03-05";
const EVENING_MS = 21 * 3_600_000;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function learner() {
  const { root, env } = practiceWorkspace();
  vi.stubEnv("KATA_DATA_DIR", env.KATA_DATA_DIR);
  vi.useFakeTimers({ toFake: ["Date"] });
  const goTo = (day) => vi.setSystemTime(startOf(addDays(FIRST, day)) + EVENING_MS);
  goTo(0);
  const solve = (problem, { peeks } = {}) => {
    if (peeks) record({ kind: "solution", problem }, expect.fail);
    const attempt = { file: problem, language: "ts", source: String(Date.now()), verdict: "accepted" };
    record({ kind: "attempt", problem, ...attempt }, expect.fail);
  };
  return { goTo, solve, plan: (request) => showPlan({ root, ...request }, expect.fail) };
}

test.each([
  ["2030-04-09", "9 April", "APR 9th, 2030", "in 5 weeks", "in five weeks", "20300409", " 2030/4/9 ", "9-Apr-30"],
  ["2030-04-13", "13/4/2030", "4/13/30", "13.04.2030", "13.4."],
  // The third of April, since the fourth of March is past.
  ["2030-04-03", "3/4/2030"],
])("%s is read however it is typed", async (...spellings) => {
  for (const typed of spellings)
    expect(await readingsOf(typed, startOf(FIRST) + EVENING_MS), typed).toEqual([spellings[0]]);
});

test("a day that is ambiguous, past or no day is asked about or refused, and changes nothing", async () => {
  const { plan } = learner();
  await expect(plan({ until: "4/5/2030" })).rejects.toThrow("Fri 5 Apr 2030 or Sat 4 May 2030");
  await expect(plan({ until: "2030-03-04" })).rejects.toThrow("is past");
  for (const until of ["April", "31 April 2030", "soon"]) await expect(plan({ until })).rejects.toThrow("not a day");
  expect(await plan()).toBeUndefined();
  expect((await showPlan({ until: "4/5/2030" }, expect.fail, async (days) => days[1])).until).toBe("2030-05-04");
});

test("five weeks, with missed days and a weak topic", async () => {
  const { plan, goTo, solve } = learner();
  const first = await plan({ list: "blind75", until: addDays(FIRST, 34), minutes: 75 });
  const planned = first.days.flatMap(({ problems }) => problems);
  expect(planned).toEqual(Object.keys(first.about).filter((id) => !first.dropped.includes(id)));
  const solved = [];
  const weak = new Set();
  for (let day = 0; day < 35; day++) {
    goTo(day);
    const { days, dropped, weakTopics, about } = await plan();
    const [{ problems, reviews, minutes }] = days;
    expect([...solved, ...days.flatMap((one) => one.problems), ...dropped].sort()).toEqual(Object.keys(about).sort());
    expect(minutes).toBeLessThanOrEqual(75);
    if (day > 30) expect([problems.length, reviews.length > 0]).toEqual([0, true]);
    for (const topic of weakTopics) weak.add(topic);
    if (day % 9 === 8) continue;
    for (const id of [...reviews, ...problems]) solve(id, { peeks: about[id].topic === "Trees" });
    solved.push(...problems);
    expect(await plan()).toMatchObject({ done: [...reviews, ...problems], days: { 0: { problems: [], reviews: [] } } });
  }
  expect([...weak]).toEqual(["Trees"]);
  expect(solved.length).toBeGreaterThan(0.75 * planned.length);
  goTo(35);
  expect((await plan()).days).toEqual([]);
});

test("a weak topic is brought forward", async () => {
  const { plan, goTo, solve } = learner();
  const { about } = await plan({ list: "blind75", until: "in 10 weeks", minutes: 90 });
  const [firstTree, secondTree] = Object.keys(about).filter((id) => about[id].topic === "Trees");
  solve(firstTree, { peeks: true });
  goTo(1);
  expect((await plan()).days[0]).toMatchObject({
    reviews: [firstTree],
    problems: { 0: secondTree, 1: Object.keys(about)[0] },
  });
});

test("every problem has one day or is dropped, and only a day's single task may outlast it", () => {
  const item = fc.record({ minutes: fc.integer({ min: 5, max: 60 }), isWeak: fc.boolean(), worth: fc.nat(5) });
  const property = fc.property(
    fc.array(item, { maxLength: 30 }),
    fc.nat(20),
    fc.integer({ min: 1, max: 120 }),
    (some, last, minutes) => {
      const items = some.map((one, index) => ({ ...one, id: `p${index}`, reviewMinutes: one.minutes >> 1 }));
      const until = addDays(FIRST, last);
      const { days, dropped } = schedule(items, { from: FIRST, until, reviewFrom: until, minutes });
      expect(days.flatMap(({ problems }) => problems)).toEqual(
        items.map(({ id }) => id).filter((id) => !dropped.includes(id)),
      );
      expect(days.filter((day) => day.minutes > minutes && day.problems.length + day.reviews.length > 1)).toEqual([]);
      expect(days.at(-1)).toMatchObject({ date: until, problems: [] });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("start follows the plan, which says what it dropped", async () => {
  const { kata } = practiceWorkspace({
    "problems/lists/two.yaml": "topics: [{ name: All, problems: [double, two-sum] }]",
  });
  expect((await kata("plan")).stdout).toContain("no plan");
  expect((await kata("plan --list two --until today --minutes 15m")).stdout).toMatch(
    /new +double.*dropped 1 problem: two-sum/s,
  );
  expect((await kata("start")).stdout).toContain("Next is double: it is in today's plan.");
  expect((await kata("plan --clear --reporter json")).json()).toMatchObject({ format: 1, days: [] });
});
