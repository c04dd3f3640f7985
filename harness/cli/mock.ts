import { type MockRequest, type MockState, type MockStep, stepMock } from "../features/practice/mock/mock.ts";
import { remainingMs } from "../features/practice/mock/record.ts";
import { briefMessageOf } from "../problem/model/diagnostic.ts";
import { shortPath } from "../problem/model/path.ts";
import { printableLine } from "../problem/model/text.ts";
import { mockJson } from "../views/data/practice-json.ts";
import { interviewLines, mockLines, questionTitle, timeLeft } from "../views/terminal/mock.ts";
import { keysRow } from "../views/terminal/watch-keys.ts";
import { type Output, writeJsonOrLines } from "./outputs.ts";
import { openPager } from "./pager.ts";
import { hasScreen, remark } from "./terminal.ts";

type Running = Extract<MockState, { kind: "interview" }>;

const STEPS: Record<string, { step?: MockStep; label: string; doing?: string }> = {
  r: { step: "run", label: "run examples", doing: "Running the examples…" },
  s: { step: "submit", label: "submit", doing: "Judging…" },
  p: { label: "problem" },
  n: { step: "next", label: "next" },
  e: { step: "end", label: "end", doing: "Preparing the debrief…" },
};

/** Shows the interview until it ends or the user leaves, and gives its state then. */
function onScreen(opening: MockRequest, first: Running): Promise<MockState> {
  const request = { ...opening, minutes: undefined, list: undefined, language: undefined };
  let [interview, status, isBusy, isSure] = [first, "Write your solution in the file above.", false, false];
  return new Promise((resolve) => {
    const leave = (state: MockState): void => {
      clearTimeout(deadline);
      pager.close();
      resolve(state);
    };
    const take = async ({ step, doing = "" }: { step?: MockStep; doing?: string }): Promise<void> => {
      [status, isBusy] = [doing, true];
      try {
        const state = await stepMock({ ...request, step }, (message) => {
          status = printableLine(message);
        });
        if (state.kind === "debrief") return leave(state);
        [interview, status] = [state, status === doing ? "" : status];
        pager.refresh("top");
      } catch (error) {
        status = printableLine(briefMessageOf(error));
      }
      isBusy = false;
      if (step !== "end" && remainingMs(interview) === 0) await take({ ...STEPS.e });
    };
    const pager = openPager({
      frame: ({ paint }) => ({
        title: questionTitle(interview, paint),
        corner: timeLeft(interview, paint),
        subtitle: paint.cyan(printableLine(shortPath(interview.file))),
        status,
        keys: [keysRow([...Object.entries(STEPS).map(([key, { label }]) => [key, label]), ["q", "leave"]], paint)],
      }),
      body: (page) => interviewLines(interview, page),
      onKey(key) {
        const asked = Object.hasOwn(STEPS, key) ? STEPS[key] : undefined;
        const isUnconfirmed = key === "e" && !isSure && !interview.accepted.every(Boolean);
        isSure = isUnconfirmed;
        if (key === "q") leave({ ...interview, outcome: undefined });
        else if (isUnconfirmed) status = "Press e again to end the interview.";
        else if (asked && !isBusy) void take(asked);
      },
    });
    const deadline = setTimeout(() => isBusy || take({ ...STEPS.e }), remainingMs(first) + 1);
  });
}

/** Takes the step and prints what came of it. With no step, a terminal gets the whole interview on one screen. */
export async function runMock(request: MockRequest, outputs: Output[]): Promise<MockState> {
  const first = await stepMock(request, remark);
  const isLive = request.step === undefined && hasScreen() && outputs[0]?.name === "terminal";
  const state = isLive && first.kind === "interview" ? await onScreen(request, first) : first;
  if (isLive && state.kind === "interview") remark("The clock is still running. `kata mock` takes you back.");
  else
    await writeJsonOrLines(
      outputs,
      () => mockJson(state),
      (page) => mockLines(state, page),
    );
  return state;
}
