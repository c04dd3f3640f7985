import { daysBetween, dayWords } from "../../features/practice/days.ts";
import type { Plan } from "../../features/practice/plan/current-plan.ts";
import { indented, joinBlocks, listWords, plural, printableLine, someOf } from "../../problem/model/text.ts";
import type { Page } from "./markdown.ts";
import { paintDifficulty } from "./statement.ts";
import { alignColumns } from "./width.ts";
import { wrapLine } from "./wrap.ts";

const SET_ONE = 'kata plan --list blind75 --until "in 5 weeks" --minutes 60';
const DAYS_AHEAD = 3;

function todayLines({ days: [today], done, about }: Plan, { paint }: Page): string[] {
  const row = (id: string, what: string, minutes?: number): string[] => [
    what,
    printableLine(id),
    paintDifficulty(about[id]?.difficulty, paint),
    paint.dim(minutes === undefined ? "" : `${minutes} min`),
  ];
  const rows = [
    ...done.map((id) => row(id, paint.green("✓ done"))),
    ...(today?.reviews ?? []).map((id) => row(id, paint.magenta("review"), about[id]?.reviewMinutes)),
    ...(today?.problems ?? []).map((id) => row(id, "new", about[id]?.minutes)),
  ];
  return [paint.bold("Today"), ...indented(rows.length > 0 ? alignColumns(rows) : ["Nothing is planned or due."])];
}

function laterLines(days: Plan["days"], { paint, width }: Page): string[] {
  return days.flatMap(({ date, problems, reviews }) => {
    const work = [...problems.map(printableLine), ...(reviews.length > 0 ? [plural(reviews.length, "review")] : [])];
    return wrapLine(`${paint.dim(dayWords(date).slice(0, -5).padEnd(10))}  ${work.join(", ") || "free"}`, width, 12);
  });
}

/** `isWhole` shows every day, and every problem that was dropped. */
export function planLines(plan: Plan | undefined, isWhole: boolean, page: Page): string[] {
  if (!plan) return ["You have no plan. Set one with:", `  ${SET_ONE}`];
  const { paint, width } = page;
  const { title, solved, total, until, today, minutes, days, dropped, weakTopics } = plan;
  const prose = (text: string): string[] => wrapLine(printableLine(text), width);
  const standing = `${title}: ${solved} of ${total} solved.`;
  if (days.length === 0)
    return prose(`${standing} The plan ended on ${dayWords(until)}. To go on: kata plan --until DATE`);
  const hasWork = (days[0]?.problems.length ?? 0) + (days[0]?.reviews.length ?? 0) > 0;
  const hidesSome = !isWhole && (days.length > DAYS_AHEAD + 1 || dropped.length > 0);
  const left = `${plural(daysBetween(today, until) + 1, "day")} of ${minutes} minutes, until ${dayWords(until)}.`;
  return joinBlocks([
    prose(`${standing} ${left}`),
    todayLines(plan, page),
    laterLines(days.slice(1, isWhole ? undefined : DAYS_AHEAD + 1), page),
    weakTopics.length > 0 ? prose(`It leans to your weak topics: ${listWords(weakTopics)}.`) : [],
    dropped.length > 0
      ? prose(
          `The list does not fit, so it dropped ${plural(dropped.length, "problem")}: ${isWhole ? listWords(dropped) : someOf(dropped)}. More --minutes or a later --until makes room.`,
        ).map(paint.yellow)
      : [],
    [[hasWork && "Begin: kata watch", hidesSome && "Everything: kata plan --all"].filter(Boolean).join("   ")]
      .filter(Boolean)
      .map(paint.dim),
  ]);
}
