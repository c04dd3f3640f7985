import type { Approach } from "../../../features/practice/show.ts";
import type { Effort, WatchAction } from "../../../features/practice/watch-events.ts";
import type { Diagnostic } from "../../../problem/model/diagnostic.ts";
import type { ComparisonView } from "../../../views/page/comparison-view.ts";
import type { StatementView } from "../../../views/page/statement-view.ts";
import type { GrowthView, WatchNews } from "../../../views/page/watch-news.ts";

type News<Kind extends WatchNews["kind"]> = Extract<WatchNews, { kind: Kind }>;

/** What the news of a watch comes to. */
export interface WatchState {
  statement?: StatementView;
  hints: string[];
  effort: Effort;
  actions: WatchAction[];
  editorial?: string | undefined;
  approaches: Approach[];
  /** What is running now. */
  judging?: News<"judging"> | undefined;
  isUntouched?: boolean;
  tried?: News<"tried"> | undefined;
  submitted?: News<"result"> | undefined;
  /** The file has been run again since it was submitted. */
  isSubmissionOld?: boolean;
  growth?: GrowthView | undefined;
  searching?: News<"searching"> | undefined;
  comparing?: number | undefined;
  comparison?: ComparisonView | undefined;
  tracing?: News<"tracing" | "trace"> | undefined;
  fault?: Diagnostic[] | undefined;
  panel: "cases" | "submission";
}

/** What the user does to it. */
export type Turn = { kind: "panel"; panel: WatchState["panel"] } | { kind: "close-trace" } | { kind: "other-file" };

export const UNHEARD: WatchState = { hints: [], effort: {}, actions: [], approaches: [], panel: "cases" };

/** A new run cancels these on the server. */
const ASIDES = { comparing: undefined, tracing: undefined, fault: undefined };
const ABOUT_SUBMISSION = {
  submitted: undefined,
  growth: undefined,
  searching: undefined,
  comparison: undefined,
  isSubmissionOld: false,
};

function changeFrom(state: WatchState, news: WatchNews | Turn): Partial<WatchState> {
  switch (news.kind) {
    case "statement":
    case "hints":
    case "effort":
    case "actions":
    case "growth":
    case "panel":
      return news;
    case "help":
      return news.editorial === undefined ? { approaches: news.approaches } : { editorial: news.editorial };
    case "untouched":
      return { ...ASIDES, isUntouched: true, judging: undefined, tried: undefined, isSubmissionOld: true };
    case "judging":
      if (news.total > 0) return { judging: news };
      // Where a submission cuts the examples short, their results are those of older code.
      return {
        ...ASIDES,
        judging: news,
        isUntouched: false,
        ...(news.isSuite
          ? {
              ...ABOUT_SUBMISSION,
              panel: "submission",
              tried: state.judging?.isSuite === false ? undefined : state.tried,
            }
          : { isSubmissionOld: true, panel: "cases" }),
      };
    case "tried":
      return { tried: news, judging: undefined };
    case "result":
      return { ...ASIDES, ...ABOUT_SUBMISSION, submitted: news, judging: undefined, panel: "submission" };
    case "searching":
      return { searching: news };
    case "comparing":
      return { comparing: news.fraction, searching: state.searching && { ...state.searching, isOver: true } };
    case "comparison":
      return { comparison: news.comparison, comparing: undefined };
    case "tracing":
    case "trace":
      return { tracing: news };
    case "close-trace":
      return { tracing: undefined };
    case "error":
      return { ...ASIDES, judging: undefined, fault: news.diagnostics };
    case "other-file":
      return { ...ASIDES, ...ABOUT_SUBMISSION, judging: undefined, tried: undefined, approaches: [], panel: "cases" };
    case "warning":
      return {};
  }
}

export function stateAfter(state: WatchState, news: WatchNews | Turn): WatchState {
  return { ...state, ...changeFrom(state, news) };
}
