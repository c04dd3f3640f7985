import { expect, test } from "vitest";
import { progressFrom, statusOf } from "./problem-progress.ts";
import { suggestions } from "./suggest.ts";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

const event = (kind, at, more = {}) => ({ kind, at, problem: "two-sum", file: "mine.ts", language: "ts", ...more });
const attempt = (at, verdict, more = {}) => event("attempt", at, { verdict, source: String(at), ...more });
const after = (...history) => progressFrom(history)("twoSum");
const dueDays = (...history) => Math.round(after(...history).card.due.getTime() / DAY);

test("time leaves out pauses, long silences and work after solving", () => {
  const { rounds, attempts } = after(
    event("start", 0),
    event("pause", 5 * MINUTE),
    event("start", 20 * MINUTE),
    attempt(22 * MINUTE, "wrong-answer"),
    attempt(DAY, "wrong-answer"),
    attempt(DAY + MINUTE, "accepted"),
    attempt(DAY + 9 * MINUTE, "accepted"),
  );
  expect(rounds).toMatchObject([{ spentMs: 8 * MINUTE, attempts: 3 }]);
  expect(attempts).toBe(4);
});

test("the more help it took, the sooner the review", () => {
  const solved = attempt(MINUTE, "accepted");
  const before = [event("solution", 0), event("hint", 0, { hint: 1 }), attempt(0, "wrong-answer"), event("start", 0)];
  expect(before.map((first) => dueDays(first, solved))).toEqual([1, 2, 3, 8]);
});

test("solving again puts the review off, and running the old solution does not", () => {
  const first = attempt(0, "accepted");
  expect(statusOf(after(first), DAY)).toBe("solved");
  expect(statusOf(after(first, { ...first, at: 9 * DAY }), 9 * DAY)).toBe("due");
  expect(dueDays(first, attempt(9 * DAY, "accepted"))).toBeGreaterThan(9 + 8);
});

test("a solution that misses its target is reviewed sooner, until one meets it", () => {
  const [solved, missed] = [attempt(0, "accepted"), event("growth", 1, { meets: false })];
  expect(dueDays(solved, missed)).toBe(2);
  expect(dueDays(event("hint", 0, { hint: 1 }), solved, missed)).toBe(1);
  expect(dueDays(solved, missed, attempt(MINUTE, "accepted"), event("growth", MINUTE, { meets: true }))).toBe(8);
});

test("a skip or a note starts nothing, and a skip undoes no work", () => {
  const opened = [event("start", 0), event("pause", MINUTE)];
  expect(statusOf(after(...opened, event("skip", MINUTE), event("note", MINUTE, { text: "later" })), DAY)).toBe("new");
  expect(statusOf(after(...opened, attempt(MINUTE, "wrong-answer"), event("skip", MINUTE)), DAY)).toBe("started");
});

test("suggestions go from reviews, to unfinished work, to the teaching order, to the rest", () => {
  const catalog = ["unlisted", "second", "first", "unfinished", "two-sum"].map((id) => ({ id, title: id, topics: [] }));
  const progressOf = progressFrom([attempt(0, "accepted"), attempt(1, "time-limit", { problem: "unfinished" })]);
  const order = suggestions(catalog, ["first", "absent", "second"], progressOf, 30 * DAY).map(({ id }) => id);
  expect(order).toEqual(["two-sum", "unfinished", "first", "second", "unlisted"]);
});
