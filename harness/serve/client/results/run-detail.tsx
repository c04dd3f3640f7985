import type { ComponentChildren, VNode } from "preact";
import type { CaseView, RunView } from "../../../views/page/case-view.ts";
import type { Segment } from "../../../views/page/marked-values.ts";
import type { LineMark } from "../editor/line-marks.ts";
import { Diff } from "../parts/code.tsx";
import { Icon } from "../parts/icon.tsx";
import { Remarks } from "../parts/notice.tsx";
import { Pictures } from "../pictures/pictures.tsx";

/** Undefined is a case that has not been run. */
export function VerdictMark({ verdict }: { verdict: string | undefined }): VNode {
  if (verdict === undefined || verdict === "skipped") return <Icon name="ring" tone="faint" label="not run" />;
  return verdict === "accepted" ? (
    <Icon name="check" tone="good" label="passed" />
  ) : (
    <Icon name="cross" tone="bad" label="failed" />
  );
}

/** For the editor. */
export function errorMark(run: RunView | undefined): LineMark | undefined {
  return run?.line === undefined ? undefined : { line: run.line, kind: "error", message: run.lineMessage };
}

/** A long value breaks after a comma, and not in the middle of an item. */
function breakable(text: string): ComponentChildren {
  return text.split(/(?<=,)/).flatMap((part, index) => (part.endsWith(",") ? [part, <wbr key={index} />] : [part]));
}

function Marked({ segments, tone }: { segments: Segment[]; tone: string }): VNode {
  return (
    <>
      {segments.map(({ text, differs }, index) =>
        differs && text ? (
          <mark key={index} class={tone}>
            {text}
          </mark>
        ) : (
          breakable(text)
        ),
      )}
    </>
  );
}

function Labelled({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}

export function CaseValues({ shown, children }: { shown: CaseView; children?: ComponentChildren }): VNode {
  const { call, stdin, expected, expectedLabel, actual } = shown;
  return (
    <dl class="values">
      {(call ?? stdin) !== undefined && (
        <Labelled label={call === undefined ? "Input" : "Call"}>
          {call === undefined ? stdin : breakable(call)}
        </Labelled>
      )}
      {expected && (
        <Labelled label={expectedLabel}>
          <Marked segments={expected} tone="good" />
        </Labelled>
      )}
      {actual && (
        <Labelled label={stdin === undefined ? "Returned" : "Output"}>
          <Marked segments={actual} tone="bad" />
        </Labelled>
      )}
      {children}
    </dl>
  );
}

/** One run of one case, as a person can check it by eye. */
export function RunDetail({ run }: { run: RunView }): VNode {
  const { message, line, diff, dialogue, printed, notes, verdict } = run;
  const isRemark = verdict === "wrong-answer" && !message.includes("\n");
  return (
    <div class="stack">
      <div class="values-and-pictures">
        <div class="stack">
          <CaseValues shown={run}>
            {dialogue.length > 0 && <Labelled label="Dialogue">{dialogue.join("\n")}</Labelled>}
            {printed && <Labelled label="Printed">{printed}</Labelled>}
          </CaseValues>
          {message && isRemark && <Remarks remarks={[message]} />}
          {message && !isRemark && (
            <pre class="code bad">
              {line === undefined || verdict === "compile-error" ? message : `line ${line}: ${message}`}
            </pre>
          )}
          {diff.length > 0 && run.stdin !== undefined && <Diff lines={diff} minusIsRight />}
        </div>
        <Pictures shown={run} />
      </div>
      <Remarks remarks={run.isUnchecked ? ["it ran, and its result is not checked", ...notes] : notes} />
    </div>
  );
}
