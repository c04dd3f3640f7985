import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS } from "../../../problem/model/quantity.ts";
import { latenessOf } from "./late.ts";
import { parseSpan } from "./span.ts";
import { applyTerms } from "./terms.ts";
import { formatTime, parseTime } from "./time.ts";

test.each([
  "2027-02-01T23:05",
  "2027-02-01 23:05:59",
  "Monday, 1 February 2027, 11:05 PM",
  "Monday, February 1, 2027, 11:05\u202fPM",
  "Feb 1, 2027 at 11:05pm",
  "Montag, 1. Februar 2027, 23:05",
  "lundi 1 février 2027, 23:05",
  "segunda-feira, 1 fev. 2027, 23:05",
  "понедельник, 1 февраля 2027, 23:05",
  "maanantaina 1. helmikuuta 2027, 23.05",
  "2027年 02月 1日(月曜日) 23:05",
  "2027년 2월 1일 오후 11:05",
  "01.02.2027 23:05",
  "1-Feb-27 23:05",
])("reads %s", (text) => expect(formatTime(parseTime(text))).toBe("2027-02-01 23:05"));

test("reads no time that could be two, or none", () => {
  for (const text of ["1/2/2027 23:05", "2027-02-30", "tomorrow", "2027-02-01 23:05 EST", "2027-02-01 25:00"])
    expect(parseTime(text), text).toBeUndefined();
  expect(formatTime(parseTime("1/2/2027 12:05 AM", "month"))).toBe("2027-01-02 00:05");
  expect(formatTime(parseTime("poniedziałek, 1 listopada 2027, 10:00"))).toBe("2027-11-01 10:00");
  expect(formatTime(parseTime("petak, 1. listopada 2027, 10:00"))).toBe("2027-10-01 10:00");
  expect(["1d 12h", "2 days", "3", "2 moons"].map(parseSpan)).toEqual([1.5 * DAY_MS, 2 * DAY_MS, undefined, undefined]);
});

test("reads back what Intl writes in Moodle's long form", () => {
  const locales = fc.constantFrom(
    "en-GB",
    "en-US",
    "de",
    "fr",
    "es",
    "it",
    "nl",
    "pt",
    "pl",
    "cs",
    "ru",
    "uk",
    "tr",
    "sv",
  );
  const minutes = fc.integer({ min: 0, max: 3 * 525_600 });
  const holds = fc.property(locales, minutes, (locale, minute) => {
    const clockMs = Date.UTC(2026, 0, 1, 0, minute);
    const text = new Date(clockMs).toLocaleString(locale, { dateStyle: "full", timeStyle: "short", timeZone: "UTC" });
    expect(parseTime(text)?.clockMs, text).toBe(clockMs);
  });
  fc.assert(holds, { seed: 1, numRuns: 400 });
});

const late = { perDay: 0.1, graceMs: 15 * 60_000, atMost: 0.5, of: "earned" };
const deadline = { due: parseTime("2027-02-01T23:59-05:00"), late };
const markOf = (submitted, timing = {}, terms = {}, rule = deadline) => {
  const lateness = latenessOf(rule, { submitted: submitted && parseTime(submitted), ...timing });
  return applyTerms(80, 100, { lateness, ...terms }).score;
};

test.each([
  ["2027-02-01 23:59:59", 80],
  ["2027-02-02T04:59Z", 80],
  ["2027-02-02 00:14", 80],
  ["2027-02-02 00:15", 72],
  ["2027-02-03 00:15", 64],
  ["2027-03-01 00:00", 40],
])("80 points handed in at %s are %d", (submitted, mark) => expect(markOf(submitted)).toBe(mark));

test("extensions, adjustments and a lateness of unknown length", () => {
  const at = "2027-02-04 12:00";
  expect(markOf(at, { extension: 2 * DAY_MS })).toBe(72);
  expect(markOf(at, { extension: parseTime("2027-02-04") })).toBe(80);
  expect(markOf(at, {}, { adjust: 5 })).toBe(61);
  expect(markOf(at, {}, { adjust: -500 })).toBe(0);
  expect(markOf(at, {}, {}, { ...deadline, late: { ...late, of: "possible" } })).toBe(50);
  expect(latenessOf(deadline, { isFlaggedLate: true })).toMatchObject({ kind: "unknown", share: 0 });
  expect([{ adjust: 5 }, { score: 70 }].map((terms) => applyTerms(null, 100, terms).score)).toEqual([null, 70]);
});
