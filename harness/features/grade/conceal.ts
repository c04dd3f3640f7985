import type { Searcher } from "../../engine/judge/judge.ts";
import { judge } from "../../engine/judge/judge.ts";
import type { Session } from "../../engine/judge/session.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import type { CaseDetail, SolutionResult } from "../../problem/model/result.ts";

const HIDDEN_FAILURE: CaseDetail = {
  shrunk: false,
  message: "the case is hidden, so its input and output are not shown",
  printed: "",
};

/**
 * Judges a solution, and keeps nothing of a hidden case but each group's verdict. A solution can put an input that it
 * has seen into a message, a print, a line number, a forged compile error or its reported times, so what is shown comes
 * only from a process that saw one example and nothing else. `whole` is for the teacher alone.
 */
export async function judgeConcealed(
  session: Session,
  solution: Solution,
  search?: Searcher,
): Promise<{ result: SolutionResult; whole: SolutionResult }> {
  const examples = (await session.suite()).filter(({ origin }) => origin === "example");
  // Outside a sandbox one process can leave a file for the next, so there the examples go before anything is seen.
  const isSandboxed = session.settings.isolation.level === "sandbox";
  const before = isSandboxed
    ? undefined
    : await judge(session, solution, { cases: examples, failFast: true, shrinkMs: 0 });
  const whole = await judge(session, solution, { shrinkMs: 0, search });
  const source = before ?? whole;
  const failed = source.cases.find(({ verdict }) => verdict !== "accepted");
  const isOpen = source.verdict === whole.verdict && (!failed || examples.some(({ name }) => name === failed.name));
  // The size that passed could be a hidden case's.
  const shown = isOpen && source.failure && { ...source.failure, passedSize: undefined };
  const failure = whole.failure && (shown || { ...HIDDEN_FAILURE, mayBreak: whole.failure.mayBreak });
  return { result: { ...whole, cases: [], searched: undefined, failure }, whole };
}
