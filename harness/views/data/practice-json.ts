import type { MockState } from "../../features/practice/mock/mock.ts";
import { remainingMs } from "../../features/practice/mock/record.ts";
import type { HistoryAnswer } from "../../features/practice/past/history.ts";
import type { Plan } from "../../features/practice/plan/current-plan.ts";
import { detailJson, jsonText, REPORT_FORMAT } from "./json.ts";

export function planJson(plan: Plan | undefined): string {
  const { list, until, minutes, days = [], done = [], dropped = [], weakTopics = [] } = plan ?? {};
  return jsonText({ format: REPORT_FORMAT, list, until, minutes, days, done, dropped, weakTopics });
}

export function historyJson(answer: HistoryAnswer): string {
  if (answer.kind !== "past") return jsonText({ format: REPORT_FORMAT, ...answer, kind: undefined });
  const attempts = answer.attempts.map(({ number, at, verdict, language, code, failedOn, meetsTarget }) => ({
    number,
    at,
    verdict,
    language,
    code,
    failedOn,
    meetsTarget,
  }));
  return jsonText({ format: REPORT_FORMAT, problem: answer.problem, attempts, notes: answer.notes });
}

export function mockJson(state: MockState): string {
  if (state.kind === "debrief") {
    const { minutes, elapsedMs, problems } = state;
    return jsonText({ format: REPORT_FORMAT, state: "ended", minutes, elapsedMs, problems });
  }
  const { minutes, number, accepted, file, statement, outcome } = state;
  const problem = { number, of: accepted.length, id: statement.id, title: statement.title, file };
  const result = outcome && { verdict: outcome.result.verdict, failure: detailJson(outcome.result.failure) };
  return jsonText({
    format: REPORT_FORMAT,
    state: "running",
    minutes,
    remainingMs: remainingMs(state),
    problem,
    result,
  });
}
