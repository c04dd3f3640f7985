import type { ComponentChildren, VNode } from "preact";
import { formatDuration } from "../../../problem/model/quantity.ts";
import { formatCount, plural } from "../../../problem/model/text.ts";
import type { RunView } from "../../../views/page/case-view.ts";
import type { GrowthView, SubmissionView } from "../../../views/page/page-events.ts";
import { formatClock, reviewWords } from "../../../views/time-words.ts";
import { Button, Meter } from "../parts/controls.tsx";
import { Icon, Spinner } from "../parts/icon.tsx";
import { Empty, Remarks, Sentence } from "../parts/notice.tsx";
import type { WatchState } from "../problem/watch-state.ts";
import { ComparisonCharts } from "./comparison-charts.tsx";
import { RunDetail } from "./run-detail.tsx";

interface SubmittedProps {
  state: WatchState;
  onCompare(): void;
  traceButton(run: RunView | undefined): ComponentChildren;
}

export function VerdictTitle({
  isGood,
  title,
  children,
}: {
  isGood: boolean;
  title: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="row wrap">
      <h2 class={`verdict sentence grow ${isGood ? "good" : "bad"}`}>{title}</h2>
      {children}
    </div>
  );
}

function Fact({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="fact">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function GrowthFact({ growth }: { growth: GrowthView }): VNode {
  return (
    <Fact label="Growth">
      <span class={growth.meets === false ? "warn" : ""}>
        <Sentence text={growth.words} />
      </span>
    </Fact>
  );
}

function Accepted({
  state,
  submission,
  onCompare,
}: Omit<SubmittedProps, "traceButton"> & { submission: SubmissionView }): VNode {
  const { effort, growth, searching, comparing, comparison, isSubmissionOld } = state;
  const { solved } = effort;
  const isSearching = searching !== undefined && !searching.isOver && !isSubmissionOld;
  return (
    <>
      <VerdictTitle isGood title="Accepted">
        {state.actions.includes("compare") && !comparison && (
          <Button onClick={onCompare}>Compare with the model solutions</Button>
        )}
        <a class="button" href="/">
          What next
          <Icon name="arrow" />
        </a>
      </VerdictTitle>
      <dl class="facts">
        <Fact label="Cases">
          {formatCount(submission.passed)} passed, the slowest in {formatDuration(submission.slowestMs)}.
        </Fact>
        {solved && (
          <Fact label={`Solved in ${formatClock(solved.round.spentMs)}`}>
            {plural(solved.round.attempts, "attempt")} and {plural(solved.round.hints, "hint")}. Review it{" "}
            {reviewWords(solved.dueAt, Date.now())}.
          </Fact>
        )}
        {growth && <GrowthFact growth={growth} />}
        {searching && (
          <Fact label={isSearching ? "Still searching for a fault" : "The search found no fault"}>
            {isSearching && <Spinner />} {plural(searching.passed, "more case")} passed.
          </Fact>
        )}
      </dl>
      <Remarks remarks={submission.notes} />
      {comparing !== undefined && <Meter done={comparing} total={1} label="Comparing" />}
      {comparison && <ComparisonCharts comparison={comparison} />}
    </>
  );
}

/** The verdict on the whole suite. */
export function Submitted({ state, onCompare, traceButton }: SubmittedProps): VNode {
  const { submitted, judging, isSubmissionOld } = state;
  if (judging?.isSuite)
    return (
      <Empty
        title={
          judging.total === 0
            ? "Preparing the cases"
            : `${formatCount(judging.done)} of ${plural(judging.total, "case")}`
        }
      >
        <Meter done={judging.done} total={judging.total} label="Cases judged" />
      </Empty>
    );
  if (!submitted)
    return (
      <Empty title={state.isUntouched ? "Write your solution first" : "Nothing has been submitted yet"}>
        <p>Submitting runs every case, then searches for an input that breaks your code.</p>
      </Empty>
    );
  const { submission, isFinal } = submitted;
  const { failure } = submission;
  return (
    <div class="stack">
      {isSubmissionOld && <p class="muted small">This is about your code as you submitted it.</p>}
      {failure ? (
        <>
          <VerdictTitle isGood={false} title={failure.headline}>
            {!isSubmissionOld && traceButton(failure)}
          </VerdictTitle>
          {!isFinal && !isSubmissionOld && (
            <p class="muted small">
              <Spinner /> Looking for a smaller input that fails…
            </p>
          )}
          <RunDetail run={failure} />
        </>
      ) : (
        <Accepted state={state} submission={submission} onCompare={onCompare} />
      )}
    </div>
  );
}
