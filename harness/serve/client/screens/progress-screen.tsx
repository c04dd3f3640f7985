import type { VNode } from "preact";
import { Fragment } from "preact";
import type { ProgressReport } from "../../../features/practice/overview.ts";
import { plural, someOf } from "../../../problem/model/text.ts";
import { reviewWords } from "../../../views/time-words.ts";
import { useAnswer } from "../ask.ts";
import { ProblemRows } from "../parts/problem-rows.tsx";
import { Card, Sheet, Tally } from "../parts/sheet.tsx";
import { topicPath } from "../router.ts";
import { Calendar } from "./calendar.tsx";

const MOST_UPCOMING = 8;

function Figures({ report: { solved, total, streak, problems } }: { report: ProgressReport }): VNode {
  const minutes = Math.round(problems.reduce((sum, { timeMs }) => sum + timeMs, 0) / 60_000);
  const figures = [
    ["Solved", `${solved} of ${total}`],
    ["In a row", plural(streak, "day")],
    ["Time spent", minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`],
    ["Reviews due", String(problems.filter(({ status }) => status === "due").length)],
  ];
  return (
    <dl class="figures">
      {figures.map(([label, figure]) => (
        <div key={label} class="card">
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Reviews({ report: { problems, at } }: { report: ProgressReport }): VNode {
  const rows = problems
    .flatMap((row) => (row.due === null ? [] : [{ ...row, dueAt: Date.parse(row.due) }]))
    .sort((a, b) => a.dueAt - b.dueAt)
    .filter(({ status }, index) => status === "due" || index < MOST_UPCOMING)
    .map((row) => ({ ...row, remark: `review ${reviewWords(row.dueAt, at)}`, isReview: row.status === "due" }));
  return (
    <Card title="Reviews">
      {rows.length > 0 ? (
        <ProblemRows rows={rows} />
      ) : (
        <p class="muted">A problem that you solve comes back here before you would forget it.</p>
      )}
    </Card>
  );
}

export function ProgressScreen(): VNode {
  const { answer: report, fault } = useAnswer("progress", {});
  const titleOf = (id: string): string => report?.problems.find((row) => row.id === id)?.title ?? id;
  return (
    <Sheet title="Progress" fault={fault}>
      {report && (
        <>
          <Figures report={report} />
          <Card title="Calendar">
            <Calendar report={report} />
          </Card>
          <Reviews report={report} />
          {report.failingInputs.length > 0 && (
            <Card title="Inputs that you fail on">
              <dl class="days">
                {report.failingInputs.map(({ kind, problems }) => (
                  <Fragment key={kind}>
                    <dt class="sentence">{kind}</dt>
                    <dd>{someOf(problems.toReversed().map(titleOf))}</dd>
                  </Fragment>
                ))}
              </dl>
            </Card>
          )}
          <Card title="Topics">
            <ul class="topics">
              {report.topics
                .toSorted((a, b) => b.total - a.total)
                .map(({ topic, solved, total }) => (
                  <li key={topic} class="row">
                    <a href={topicPath(topic)}>{topic}</a>
                    <span class="grow">{report.weakTopics.includes(topic) && <span class="tag warn">weak</span>}</span>
                    <Tally done={solved} total={total} label={`Solved in ${topic}`} />
                  </li>
                ))}
            </ul>
          </Card>
        </>
      )}
    </Sheet>
  );
}
