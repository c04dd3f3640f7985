import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { verdictWords } from "../../../problem/model/verdict.ts";
import type { RunView } from "../../../views/page/case-view.ts";
import type { LineMark } from "../editor/line-marks.ts";
import type { LiveFile } from "../editor/live-file.ts";
import { Button } from "../parts/controls.tsx";
import { Spinner } from "../parts/icon.tsx";
import { Faults, Remarks } from "../parts/notice.tsx";
import { Tabs } from "../parts/tabs.tsx";
import type { OwnInputs } from "../problem/own-inputs.ts";
import type { UserAction, WatchState } from "../problem/watch-state.ts";
import { Cases } from "./cases.tsx";
import { errorMark, VerdictMark } from "./run-detail.tsx";
import { Stepper } from "./stepper.tsx";
import { Submitted } from "./submitted.tsx";

interface ResultsProps {
  state: WatchState;
  own: OwnInputs;
  live: LiveFile;
  onAction(turn: UserAction): void;
  onMark(mark: LineMark | undefined): void;
}

function triedRuns({ tried }: WatchState): RunView[] {
  return [...(tried?.examples ?? []), ...(tried?.inputs.flatMap(({ run }) => run ?? []) ?? [])];
}

function statusWords(state: WatchState): string {
  const { judging, submitted, panel } = state;
  if (judging) return judging.isSuite ? "Judging…" : "Running…";
  if (panel === "submission") return submitted ? verdictWords(submitted.submission.verdict) : "";
  const runs = triedRuns(state);
  const stopped = runs.find(({ verdict }) => verdict !== "accepted" && verdict !== "wrong-answer");
  if (stopped) return verdictWords(stopped.verdict);
  const checked = runs.filter(({ isUnchecked }) => !isUnchecked);
  return checked.length === 0
    ? ""
    : `${checked.filter(({ verdict }) => verdict === "accepted").length} of ${checked.length} passed`;
}

/** What came of running the file. */
export function Results({ state, own, live, onAction, onMark }: ResultsProps): VNode {
  const { tried, submitted, isSubmissionOld, judging, tracing, panel } = state;
  const failed =
    submitted && !isSubmissionOld
      ? submitted.submission.failure
      : triedRuns(state).find(({ line }) => line !== undefined);
  const trace = tracing?.kind === "trace" ? tracing.trace : undefined;
  useLayoutEffect(
    () => void (trace || onMark(judging ? undefined : errorMark(failed))),
    [trace, judging, failed, onMark],
  );

  const canTrace = state.actions.includes("trace") || tracing !== undefined;
  const traceButton = (run: RunView | undefined): ComponentChildren => {
    const typed = run?.typed;
    return (
      typed !== undefined &&
      canTrace && (
        <Button icon="next" disabled={tracing?.kind === "tracing"} onClick={() => live.act({ trace: typed })}>
          Step through
        </Button>
      )
    );
  };
  const worst = tried && (triedRuns(state).find(({ verdict }) => verdict !== "accepted")?.verdict ?? "accepted");
  const tabs = [
    { id: "cases", title: <>{worst && <VerdictMark verdict={worst} />}Examples</> },
    { id: "submission", title: <>{submitted && <VerdictMark verdict={submitted.submission.verdict} />}Submission</> },
  ];
  const choose = (chosen: string): void => {
    onAction({ kind: "close-trace" });
    onAction({ kind: "panel", panel: chosen === "cases" ? "cases" : "submission" });
  };
  const status = (
    <span class="row muted small" role="status">
      {(judging || tracing?.kind === "tracing") && <Spinner />}
      <span class="sentence">{statusWords(state)}</span>
    </span>
  );
  return (
    <section class="pane results" aria-label="Results">
      <Tabs label="Results" look="lined" tabs={tabs} chosen={panel} onChoose={choose} beside={status}>
        {trace && <Stepper trace={trace} onMark={onMark} onClose={() => onAction({ kind: "close-trace" })} />}
        <div class="stack" hidden={trace !== undefined}>
          <Faults diagnostics={state.fault} />
          {tracing?.kind === "trace" && <Remarks remarks={tracing.notes} />}
          {panel === "cases" ? (
            <Cases state={state} own={own} onRun={() => live.act("run")} traceButton={traceButton} />
          ) : (
            <Submitted state={state} onCompare={() => live.act("compare")} traceButton={traceButton} />
          )}
        </div>
      </Tabs>
    </section>
  );
}
