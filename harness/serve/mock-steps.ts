import type { JudgeRequest } from "../engine/judge/setup.ts";
import type { MockOptions } from "../features/practice/mock/begin.ts";
import type { MockStep } from "../features/practice/mock/mock.ts";
import { mockStatusIn, stepMock } from "../features/practice/mock/mock.ts";
import { oneAtATime } from "../problem/model/one-at-a-time.ts";
import type { Warn } from "../runtime/workspace/history.ts";
import type { MockView } from "../views/page/mock-view.ts";
import { mockView } from "../views/page/mock-view.ts";

type Step = "look" | "begin" | Exclude<MockStep, "debrief">;

/** Undefined if there is no interview to look at, or a newer run took this one's place. */
export type TakeMockStep = (
  step: Step,
  options: MockOptions & { problem?: string | undefined },
  warn: Warn,
) => Promise<MockView | undefined>;

/** Takes the steps of all tabs one at a time, since each writes the whole record. */
export function mockSteps(request: JudgeRequest): TakeMockStep {
  const inTurn = oneAtATime();
  let running: { step: Step; cancellation: AbortController } | undefined;

  return (step, options, warn) => {
    // A submission counts, so only another run may cancel it.
    const isRun = step === "run" || step === "submit";
    if (isRun || (step !== "look" && running?.step === "run")) running?.cancellation.abort();
    const cancellation = new AbortController();
    if (isRun) running = { step, cancellation };

    const take = async (): ReturnType<TakeMockStep> => {
      const status = mockStatusIn(request.root);
      if (cancellation.signal.aborted || (!status && step !== "begin")) return undefined;
      const looked = status === "under-way" ? await stepMock(request, warn) : undefined;
      // The time may be up, or another tab or the terminal may have turned to another problem.
      const isBehind =
        looked && step !== "end" && (looked.kind === "debrief" || looked.statement.id !== options.problem);
      if (isBehind) return mockView(looked);
      const asked = step === "begin" ? undefined : step === "look" || status === "over" ? "debrief" : step;
      return mockView(
        await stepMock({ ...request, ...options, step: asked, staysInside: true }, warn, cancellation.signal),
      );
    };
    return inTurn(take).catch((error) => (cancellation.signal.aborted ? undefined : Promise.reject(error)));
  };
}
