import type { VNode } from "preact";
import { addDays, dayOf, daysBetween, dayWords } from "../../../features/practice/days.ts";
import type { ProgressReport } from "../../../features/practice/overview.ts";
import { plural } from "../../../problem/model/text.ts";

const WEEKS = 52;
const STEP = 17;
const [LEFT, TOP] = [30, 18];
const WEEKDAYS = ["Mon", "", "Wed", "", "Fri", "", ""];

/** A column for each week, from Monday, and a square for each day. */
export function Calendar({ report: { calendar, at } }: { report: ProgressReport }): VNode {
  const today = dayOf(at);
  const first = addDays(today, -((new Date(today).getUTCDay() + 6) % 7) - 7 * (WEEKS - 1));
  const worked = new Map(calendar.map((day) => [day.date, day]));
  const days = Array.from({ length: daysBetween(first, today) + 1 }, (_, index) => {
    const date = addDays(first, index);
    return { date, x: LEFT + STEP * Math.floor(index / 7), y: TOP + STEP * (index % 7), ...worked.get(date) };
  });
  const months = days.filter(({ date, y }, index) => y === TOP && date.slice(8) <= "07" && index < days.length - 7);
  const description = `${plural(days.filter(({ attempts }) => attempts).length, "day")} of practice in the last ${WEEKS} weeks`;
  return (
    <svg class="calendar" role="img" aria-label={description} viewBox={`0 0 ${LEFT + STEP * WEEKS} ${TOP + STEP * 7}`}>
      {months.map(({ date, x }) => (
        <text key={date} x={x} y={10}>
          {dayWords(date).split(" ")[2]}
        </text>
      ))}
      {WEEKDAYS.map((name, index) => (
        <text key={index} y={TOP + STEP * index + 11}>
          {name}
        </text>
      ))}
      {days.map(({ date, x, y, attempts = 0, solved = 0 }) => (
        <rect
          key={date}
          class={`level-${attempts === 0 ? 0 : Math.min(4, 1 + solved)}`}
          x={x}
          y={y}
          width={STEP - 3}
          height={STEP - 3}
          rx={3}
        >
          <title>{`${dayWords(date)}: ${solved} solved, ${plural(attempts, "attempt")}`}</title>
        </rect>
      ))}
    </svg>
  );
}
