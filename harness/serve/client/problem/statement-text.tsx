import type { ComponentChildren, VNode } from "preact";
import type { StatementView } from "../../../views/page/statement-view.ts";
import { Markdown } from "../parts/markdown.tsx";
import { WithCode } from "../parts/notice.tsx";
import { Difficulty } from "../parts/problem-rows.tsx";
import { Pictures } from "../pictures/pictures.tsx";
import { CaseValues } from "../results/run-detail.tsx";
import { topicPath } from "../router.ts";

export function StatementText({
  statement,
  children,
}: {
  statement: StatementView;
  children?: ComponentChildren;
}): VNode {
  const { title, difficulty, topics, markdown, examples, constraints, signatures, rules, credits, outputLabel } =
    statement;
  return (
    <article class="stack loose">
      <header class="stack tight">
        <h1>{title}</h1>
        {(difficulty || topics.length > 0) && (
          <div class="row wrap">
            {difficulty && <Difficulty level={difficulty} />}
            {topics.map((topic) => (
              <a key={topic} class="tag" href={topicPath(topic)}>
                {topic}
              </a>
            ))}
          </div>
        )}
      </header>
      <Markdown text={markdown} />
      {examples.map((example, index) => (
        <section key={index} class="stack tight">
          <h2>Example {index + 1}</h2>
          <div class="example stack">
            <CaseValues shown={{ ...example, expectedLabel: outputLabel }} />
            <Pictures shown={example} />
            {example.explanation && <Markdown text={example.explanation} />}
          </div>
        </section>
      ))}
      {constraints.length > 0 && (
        <section class="stack tight">
          <h2>Constraints</h2>
          <Points points={constraints} />
        </section>
      )}
      <section class="stack tight">
        <h2>To write</h2>
        {signatures.length > 0 && <pre class="code">{signatures.join("\n")}</pre>}
        <Points points={rules} />
      </section>
      {children}
      {credits.length > 0 && <p class="muted small">{credits.join(" · ")}</p>}
    </article>
  );
}

export function Points({ points }: { points: string[] }): VNode {
  return (
    <ul class="points">
      {points.map((point) => (
        <li key={point}>
          <WithCode text={point} />
        </li>
      ))}
    </ul>
  );
}
