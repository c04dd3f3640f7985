import { addDays, dayOf, dayWords } from "../../features/practice/days.ts";
import type { ProgressReport } from "../../features/practice/overview.ts";
import { joinBlocks, plural, printableLine, someOf } from "../../problem/model/text.ts";
import type { Paint } from "./paint.ts";
import { alignColumns } from "./width.ts";

const WEEKS = 6;

/** A week to a row, from Monday, each day with its count of problems solved. */
function calendarLines({ calendar, at, streak }: ProgressReport, paint: Paint): string[] {
  const today = dayOf(at);
  const monday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
  const days = new Map(calendar.map((day) => [day.date, day]));
  const cell = (date: string): string => {
    const day = days.get(date);
    if (!day) return date > today ? "" : paint.dim("·");
    return day.solved > 0 ? paint.green(String(day.solved)) : paint.yellow("0");
  };
  const weeks = Array.from({ length: WEEKS }, (_, index) => addDays(monday, 7 * (index + 1 - WEEKS)))
    .filter((first) => addDays(first, 6) >= (calendar[0]?.date ?? today))
    .map((first) => [
      paint.dim(dayWords(first).slice(4, -5)),
      ...Array.from({ length: 7 }, (_, index) => cell(addDays(first, index))),
    ]);
  const headings = ["solved", "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].map(paint.dim);
  return [
    ...alignColumns([headings, ...weeks], [0, 1, 2, 3, 4, 5, 6, 7]),
    ...(streak > 1 ? [`${plural(streak, "day")} in a row.`] : []),
  ];
}

export function habitLines(report: ProgressReport, paint: Paint): string[] {
  const { calendar, weakTopics, failingInputs } = report;
  const failing = failingInputs.map(({ kind, problems }) => [
    `  ${printableLine(kind)}`,
    plural(problems.length, "problem"),
    paint.dim(printableLine(someOf(problems.toReversed(), 2))),
  ]);
  return joinBlocks([
    calendar.length > 0 ? calendarLines(report, paint) : [],
    weakTopics.length > 0 ? [`${paint.bold("Weak topics:")} ${printableLine(someOf(weakTopics))}`] : [],
    failing.length > 0 ? [paint.bold("Inputs that you fail on"), ...alignColumns(failing)] : [],
  ]);
}
