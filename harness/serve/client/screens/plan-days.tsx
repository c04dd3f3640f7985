import type { VNode } from "preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { daysBetween, dayWords } from "../../../features/practice/days.ts";
import type { ProblemRow } from "../../../features/practice/overview.ts";
import type { Plan } from "../../../features/practice/plan/current-plan.ts";
import { listWords, plural, someOf } from "../../../problem/model/text.ts";
import { Button } from "../parts/controls.tsx";
import { Notice } from "../parts/notice.tsx";
import type { Row } from "../parts/problem-rows.tsx";
import { ProblemRows } from "../parts/problem-rows.tsx";
import { Card, Tally } from "../parts/sheet.tsx";

const DAYS_AHEAD = 4;

interface PlanDaysProps {
  plan: Plan;
  problems: ProblemRow[];
  onEdit(): void;
}

export function PlanDays({ plan, problems, onEdit }: PlanDaysProps): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const { title, solved, total, today, until, minutes, about, dropped, weakTopics } = plan;
  const [first, ...later] = plan.days;
  const byId = new Map(problems.map((row) => [row.id, row]));
  const rowsOf = (ids: string[] | undefined, more: (id: string) => Partial<Row> & Pick<Row, "remark">): Row[] =>
    (ids ?? []).flatMap((id) => byId.get(id) ?? []).map((row) => ({ ...row, ...more(row.id) }));
  const rows = [
    ...rowsOf(plan.done, () => ({ remark: "done" })),
    ...rowsOf(first?.reviews, (id) => ({
      remark: `review, ${about[id]?.reviewMinutes} min`,
      status: "due",
      isReview: true,
    })),
    ...rowsOf(first?.problems, (id) => ({ remark: `${about[id]?.topic}, ${about[id]?.minutes} min` })),
  ];
  const titleOf = (id: string): string => byId.get(id)?.title ?? id;
  return (
    <>
      <Card title="Today's work">
        {rows.length > 0 ? <ProblemRows rows={rows} /> : <p class="muted">Nothing is planned or due.</p>}
      </Card>
      <Card title={`Your plan: ${title}`} aside={<Tally done={solved} total={total} label="Solved" />}>
        <p class="muted">
          {plural(daysBetween(today, until) + 1, "day")} of {minutes} minutes, until {dayWords(until)}.
          {weakTopics.length > 0 && ` It leans to your weak topics: ${listWords(weakTopics)}.`}
        </p>
        <dl class="days">
          {later.slice(0, showsAll ? undefined : DAYS_AHEAD).map(({ date, problems: ids, reviews }) => (
            <Fragment key={date}>
              <dt>{dayWords(date).slice(0, -5)}</dt>
              <dd>
                {[...ids.map(titleOf), ...(reviews.length > 0 ? [plural(reviews.length, "review")] : [])].join(" · ") ||
                  "Free"}
              </dd>
            </Fragment>
          ))}
        </dl>
        {dropped.length > 0 && (
          <Notice tone="warn">
            There is no time for {plural(dropped.length, "problem")}:{" "}
            {(showsAll ? listWords : someOf)(dropped.map(titleOf))}. More minutes or a later day makes room.
          </Notice>
        )}
        <div class="row">
          <Button onClick={onEdit}>Change the plan</Button>
          {later.length > DAYS_AHEAD && (
            <Button look="quiet" onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? "Show fewer days" : "Show every day"}
            </Button>
          )}
        </div>
      </Card>
    </>
  );
}
