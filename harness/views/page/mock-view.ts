import { basename } from "node:path";
import type { Interview, MockState } from "../../features/practice/mock/mock.ts";
import type { StatementView } from "./statement-view.ts";
import { statementView } from "./statement-view.ts";
import type { SubmissionView } from "./watch-news.ts";
import { submissionView } from "./watch-news.ts";

export interface InterviewView extends Pick<Interview, "startedAt" | "minutes" | "number" | "accepted"> {
  kind: "interview";
  /** The name of the open question's file. */
  file: string;
  statement: StatementView;
  outcome?: (SubmissionView & { step: "run" | "submit" }) | undefined;
}

export type DebriefView = Extract<MockState, { kind: "debrief" }>;

export function mockView(state: MockState): InterviewView | DebriefView {
  if (state.kind === "debrief") return state;
  const { statement, outcome } = state;
  return {
    ...state,
    file: basename(state.file),
    statement: statementView(statement),
    outcome: outcome && { ...submissionView(statement, outcome.result), step: outcome.step },
  };
}
