import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { plural } from "../../../problem/model/text.ts";
import type { InterviewView, MockView } from "../../../views/page/mock-view.ts";
import { formatClock } from "../../../views/time-words.ts";
import type { GivenTo } from "../../calls.ts";
import { ask, useWork } from "../ask.ts";
import { CodePane } from "../editor/code-pane.tsx";
import { useLiveFile } from "../editor/use-live-file.ts";
import { useLatest, useNow, useTitle } from "../hooks.ts";
import { Button } from "../parts/controls.tsx";
import { Icon, Spinner } from "../parts/icon.tsx";
import { Empty, Faults } from "../parts/notice.tsx";
import { Split } from "../parts/split.tsx";
import { StatementText } from "../problem/statement-text.tsx";
import { errorMark, RunDetail, VerdictMark } from "../results/run-detail.tsx";
import { VerdictTitle } from "../results/submitted.tsx";

type Step = Exclude<GivenTo<"mockStep">["step"], "begin">;

const HURRY_MS = 5 * 60_000;

function Countdown({ interview: { startedAt, minutes }, onOver }: { interview: InterviewView; onOver(): void }): VNode {
  const left = Math.max(0, startedAt + minutes * 60_000 - useNow(true));
  // The last keystrokes are saved while they still count.
  const isOver = left < 1000;
  const tell = useLatest(onOver);
  useEffect(() => void (isOver && tell()), [isOver, tell]);
  return (
    <span class={`clock countdown ${left < HURRY_MS ? "bad" : ""}`} role="timer">
      <Icon name="clock" label="Time left" />
      {formatClock(left)}
    </span>
  );
}

function Outcome({ interview: { outcome, accepted } }: { interview: InterviewView }): VNode {
  if (!outcome)
    return (
      <Empty title="Nothing has been run yet">
        <p>Run tries the examples. Submit judges every case, and the debrief counts it.</p>
      </Empty>
    );
  const { failure, step, passed } = outcome;
  const advice = accepted.every(Boolean) ? "That is all of them: end the interview." : "Go on to the next problem.";
  return (
    <div class="stack">
      <VerdictTitle
        isGood={!failure}
        title={failure?.headline ?? (step === "run" ? `${plural(passed, "example")} passed` : "Accepted")}
      />
      {failure ? (
        <RunDetail run={failure} />
      ) : (
        <p class="muted">{step === "run" ? "Submit when you are sure." : advice}</p>
      )}
    </div>
  );
}

export function InterviewScreen({
  interview,
  onChange,
}: {
  interview: InterviewView;
  onChange(view: MockView): void;
}): VNode {
  const { statement, number, accepted, outcome } = interview;
  const [choice] = useState({ problem: statement.id, name: interview.file });
  const [isEnding, setEnding] = useState(false);
  const file = useLiveFile(choice);
  const { fault, isBusy, start } = useWork();
  useTitle("Mock interview");
  const take = (step: Step) => (): void =>
    start(async () => {
      await file.live.flush();
      const view = await ask("mockStep", { step, problem: statement.id });
      if (view) onChange(view);
    });
  const mark = useMemo(() => errorMark(outcome?.failure), [outcome]);
  return (
    <Split direction="across" label="Width of the statement" initial={42}>
      <section class="pane reading" aria-label="The problem">
        <div class="toolbar">
          <Countdown interview={interview} onOver={take("end")} />
          <span class="row muted grow">
            Problem {number} of {accepted.length}
            {accepted[number - 1] && <VerdictMark verdict="accepted" />}
          </span>
          {isEnding && (
            <Button look="quiet" onClick={() => setEnding(false)}>
              Go on
            </Button>
          )}
          {!isEnding && accepted.length > 1 && <Button onClick={take("next")}>Next problem</Button>}
          <Button
            key="end"
            look={isEnding ? "primary" : "plain"}
            onClick={isEnding || accepted.every(Boolean) ? take("end") : () => setEnding(true)}
          >
            {isEnding ? "Yes, end it" : "End"}
          </Button>
        </div>
        <Scroller label="The statement">
          <StatementText statement={statement} />
        </Scroller>
      </section>
      <Split direction="down" label="Height of the editor" initial={50}>
        <CodePane
          file={file}
          mark={mark}
          tools={<span class="tool-text">{file.opened?.language.title}</span>}
          onRun={take("run")}
          onSubmit={take("submit")}
        />
        <div class="pane results">
          <Scroller label="Results">
            <Faults diagnostics={fault} />
            <div aria-live="polite">
              {isBusy ? (
                <Empty title="Running…">
                  <Spinner />
                </Empty>
              ) : (
                !fault && <Outcome interview={interview} />
              )}
            </div>
          </Scroller>
        </div>
      </Split>
    </Split>
  );
}

function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
