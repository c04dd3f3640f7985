import type { VNode } from "preact";
import { Fragment } from "preact";
import { plural } from "../../../problem/model/text.ts";
import { verdictWords } from "../../../problem/model/verdict.ts";
import { growthWords } from "../../../views/growth-words.ts";
import type { DebriefView } from "../../../views/page/mock-view.ts";
import { formatClock } from "../../../views/time-words.ts";
import { Markdown } from "../parts/markdown.tsx";
import { Sentence } from "../parts/notice.tsx";
import { Difficulty } from "../parts/problem-rows.tsx";
import { Card } from "../parts/sheet.tsx";
import { problemPath } from "../router.ts";

type Reviewed = DebriefView["problems"][number];

function Timeline({ problem: { firstRunMs, acceptedMs, failed } }: { problem: Reviewed }): VNode {
  if (firstRunMs === null) return <p class="muted">Not attempted.</p>;
  return (
    <dl class="days">
      <dt>{formatClock(firstRunMs)}</dt>
      <dd>First run</dd>
      {failed.map(({ atMs, verdict, failure }) => (
        <Fragment key={atMs}>
          <dt>{formatClock(atMs)}</dt>
          <dd class="stack tight">
            <span class="bad sentence">{verdictWords(verdict)}</span>
            {failure && (
              <pre class="code">
                {[failure.input, failure.message || `expected ${failure.expected}, got ${failure.actual}`]
                  .filter(Boolean)
                  .join("\n")}
              </pre>
            )}
          </dd>
        </Fragment>
      ))}
      <dt>{acceptedMs === null ? "At the end" : formatClock(acceptedMs)}</dt>
      <dd class={acceptedMs === null ? "bad" : "good"}>{acceptedMs === null ? "Not accepted" : "Accepted"}</dd>
    </dl>
  );
}

export function DebriefCards({ debrief: { problems, elapsedMs, minutes } }: { debrief: DebriefView }): VNode {
  const solved = problems.filter(({ acceptedMs }) => acceptedMs !== null).length;
  return (
    <>
      <section class="card hero">
        <div class="stack tight">
          <p class="eyebrow">Debrief of your last interview</p>
          <h2>
            Solved {solved} of {problems.length} in {formatClock(elapsedMs)}, of {plural(minutes, "minute")}
          </h2>
        </div>
      </section>
      {problems.map((problem) => (
        <Card
          key={problem.id}
          title={problem.title}
          aside={
            <>
              <Difficulty level={problem.difficulty} />
              <a class="button" href={problemPath(problem.id)}>
                Open
              </a>
            </>
          }
        >
          <Timeline problem={problem} />
          {problem.growth && (
            <p class={problem.growth.meets === false ? "warn" : ""}>
              <Sentence text={growthWords(problem.growth)} />
            </p>
          )}
          {problem.editorial && (
            <details>
              <summary>The editorial</summary>
              <Markdown text={problem.editorial} />
            </details>
          )}
        </Card>
      ))}
    </>
  );
}
