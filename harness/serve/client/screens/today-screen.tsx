import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dayOf, dayWords } from "../../../features/practice/days.ts";
import type { Suggestion } from "../../../features/practice/suggest.ts";
import type { Today } from "../../../features/practice/today.ts";
import { useAnswer } from "../ask.ts";
import { LanguageSelect } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Empty } from "../parts/notice.tsx";
import { Difficulty, ProblemRows } from "../parts/problem-rows.tsx";
import { Card, Sheet } from "../parts/sheet.tsx";
import { problemPath } from "../router.ts";
import { PlanDays } from "./plan-days.tsx";
import { PlanForm } from "./plan-form.tsx";

const REASONS: Record<Suggestion["reason"], string> = {
  review: "Today's review",
  planned: "Next in today's plan",
  ahead: "Today's work is done. To get ahead",
  due: "Due for review",
  unfinished: "Pick up where you left off",
  next: "Up next",
};

function NextUp({ today: { next, isNewcomer, languages, language } }: { today: Today }): VNode {
  const [chosen, choose] = useState(language);
  if (!next)
    return (
      <Empty title="Every problem is solved, and none is due">
        <a href="/add">Add a problem of your own</a>
      </Empty>
    );
  const isReview = next.reason === "review" || next.reason === "due";
  const query = { ...(isReview && { review: "1" }), ...(chosen !== language && { language: chosen }) };
  return (
    <section class="card hero">
      <div class="grow stack tight">
        <p class="eyebrow">{isNewcomer ? "Your first problem" : REASONS[next.reason]}</p>
        <h2>{next.title}</h2>
        <div class="row wrap">
          <Difficulty level={next.difficulty} />
          <span class="muted">{next.topics.join(", ")}</span>
        </div>
      </div>
      {next.status !== "started" && <LanguageSelect languages={languages} value={chosen} onChange={choose} />}
      <a class="button primary large" href={problemPath(next.id, query)}>
        {isReview ? "Review" : next.status === "started" ? "Continue" : "Begin"}
        <Icon name="arrow" />
      </a>
    </section>
  );
}

export function TodayScreen(): VNode {
  const { answer: today, fault, refresh } = useAnswer("today", {});
  const [isEditing, setEditing] = useState(false);
  const plan = today?.plan;
  const planned = new Set(plan?.days[0]?.reviews);
  const due = today?.problems.filter(({ id, status }) => status === "due" && !planned.has(id)) ?? [];
  const done = (): void => {
    setEditing(false);
    refresh();
  };
  return (
    <Sheet title="Today" lead={dayWords(dayOf(Date.now()))} fault={fault ?? today?.planFault}>
      {today && (
        <>
          <NextUp today={today} />
          {plan?.days[0] && !isEditing ? (
            <PlanDays plan={plan} problems={today.problems} onEdit={() => setEditing(true)} />
          ) : (
            <PlanForm today={today} onDone={done} />
          )}
          {due.length > 0 && (
            <Card title={plan ? "Also due for review" : "Due for review"}>
              <ProblemRows rows={due.map((row) => ({ ...row, remark: row.topics.join(", "), isReview: true }))} />
            </Card>
          )}
        </>
      )}
    </Sheet>
  );
}
