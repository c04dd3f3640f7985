import { basename } from "node:path";
import type { Interview, MockState } from "../../features/practice/mock/mock.ts";
import type { SubmissionView } from "./page-events.ts";
import { submissionView } from "./page-events.ts";
import type { StatementView } from "./statement-view.ts";
import { statementView } from "./statement-view.ts";

export interface InterviewView extends Pick<Interview, "startedAt" | "minutes" | "number" | "accepted"> {
  kind: "interview";
  /** The name of the open question's file. */
  file: string;
  statement: StatementView;
  outcome?: (SubmissionView & { step: "run" | "submit" }) | undefined;
}

export type DebriefView = Extract<MockState, { kind: "debrief" }>;

export type MockView = InterviewView | DebriefView;

export function mockView(state: MockState): MockView {
  if (state.kind === "debrief") return state;
  const { statement, outcome } = state;
  return {
    ...state,
    file: basename(state.file),
    statement: statementView(statement),
    outcome: outcome && { ...submissionView(statement, outcome.result), step: outcome.step },
  };
}
