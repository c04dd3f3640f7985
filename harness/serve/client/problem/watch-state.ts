import type { Approach } from "../../../features/practice/show.ts";
import type { Effort, WatchAction } from "../../../features/practice/watch-events.ts";
import type { Diagnostic } from "../../../problem/model/diagnostic.ts";
import type { ComparisonView } from "../../../views/page/comparison-view.ts";
import type { GrowthView, PageEvent } from "../../../views/page/page-events.ts";
import type { StatementView } from "../../../views/page/statement-view.ts";

type EventOf<Kind extends PageEvent["kind"]> = Extract<PageEvent, { kind: Kind }>;

/** What the events of a watch come to. */
export interface WatchState {
  statement?: StatementView;
  hints: string[];
  effort: Effort;
  actions: WatchAction[];
  editorial?: string | undefined;
  approaches: Approach[];
  /** What is running now. */
  judging?: EventOf<"judging"> | undefined;
  isUntouched?: boolean;
  tried?: EventOf<"tried"> | undefined;
  submitted?: EventOf<"result"> | undefined;
  /** The file has been run again since it was submitted. */
  isSubmissionOld?: boolean;
  growth?: GrowthView | undefined;
  searching?: EventOf<"searching"> | undefined;
  comparing?: number | undefined;
  comparison?: ComparisonView | undefined;
  tracing?: EventOf<"tracing" | "trace"> | undefined;
  fault?: Diagnostic[] | undefined;
  panel: "cases" | "submission";
}

/** What the user does to it. */
export type UserAction =
  { kind: "panel"; panel: WatchState["panel"] } | { kind: "close-trace" } | { kind: "other-file" };

export const INITIAL_STATE: WatchState = { hints: [], effort: {}, actions: [], approaches: [], panel: "cases" };

/** A new run cancels these on the server. */
const CANCELLED_BY_RUN = { comparing: undefined, tracing: undefined, fault: undefined };
const NO_SUBMISSION = {
  submitted: undefined,
  growth: undefined,
  searching: undefined,
  comparison: undefined,
  isSubmissionOld: false,
};

function changeFrom(state: WatchState, event: PageEvent | UserAction): Partial<WatchState> {
  switch (event.kind) {
    case "statement":
    case "hints":
    case "effort":
    case "actions":
    case "growth":
    case "panel":
      return event;
    case "help":
      return event.editorial === undefined ? { approaches: event.approaches } : { editorial: event.editorial };
    case "untouched":
      return { ...CANCELLED_BY_RUN, isUntouched: true, judging: undefined, tried: undefined, isSubmissionOld: true };
    case "judging":
      if (event.total > 0) return { judging: event };
      // Where a submission cuts the examples short, their results are those of older code.
      return {
        ...CANCELLED_BY_RUN,
        judging: event,
        isUntouched: false,
        ...(event.isSuite
          ? {
              ...NO_SUBMISSION,
              panel: "submission",
              tried: state.judging?.isSuite === false ? undefined : state.tried,
            }
          : { isSubmissionOld: true, panel: "cases" }),
      };
    case "tried":
      return { tried: event, judging: undefined };
    case "result":
      return { ...CANCELLED_BY_RUN, ...NO_SUBMISSION, submitted: event, judging: undefined, panel: "submission" };
    case "searching":
      return { searching: event };
    case "comparing":
      return { comparing: event.fraction, searching: state.searching && { ...state.searching, isOver: true } };
    case "comparison":
      return { comparison: event.comparison, comparing: undefined };
    case "tracing":
    case "trace":
      return { tracing: event };
    case "close-trace":
      return { tracing: undefined };
    case "error":
      return { ...CANCELLED_BY_RUN, judging: undefined, fault: event.diagnostics };
    case "other-file":
      return {
        ...CANCELLED_BY_RUN,
        ...NO_SUBMISSION,
        judging: undefined,
        tried: undefined,
        approaches: [],
        panel: "cases",
      };
    case "warning":
      return {};
  }
}

export function stateAfter(state: WatchState, event: PageEvent | UserAction): WatchState {
  return { ...state, ...changeFrom(state, event) };
}
