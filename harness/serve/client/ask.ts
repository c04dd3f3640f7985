import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import type { AnswerTo, CallName, GivenTo, Reply } from "../calls.ts";
import { useWindowEvent } from "./hooks.ts";

export const WARNED = "warned";

export const UNREACHABLE: Diagnostic = {
  message: "the server does not answer",
  help: "start `kata serve` again, and open the address that it prints",
};

class Refusal extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics[0]?.message);
  }
}

/** Shows something that went wrong and stops nothing. */
export function warn(message: string): void {
  dispatchEvent(new CustomEvent(WARNED, { detail: message }));
}

export async function ask<Name extends CallName>(name: Name, given: GivenTo<Name>): Promise<AnswerTo<Name>> {
  const replied: Reply<AnswerTo<Name>> = await fetch(`/calls/${name}`, { method: "POST", body: JSON.stringify(given) })
    .then((response) => response.json())
    .catch(() => ({ diagnostics: [UNREACHABLE] }));
  if ("diagnostics" in replied) throw new Refusal(replied.diagnostics);
  for (const warning of replied.warnings) warn(warning);
  return replied.answer;
}

export interface Work {
  isBusy: boolean;
  /** Why the latest work failed. */
  fault: Diagnostic[] | undefined;
  start(work: (isLatest: () => boolean) => Promise<unknown>): void;
}

/** Follows work that asks the server. Of several at once, the one started last counts. */
export function useWork(): Work {
  const [state, setState] = useState<Omit<Work, "start">>({ isBusy: false, fault: undefined });
  const turn = useRef(0);
  const start: Work["start"] = useCallback((work) => {
    const own = ++turn.current;
    const isLatest = (): boolean => own === turn.current;
    const end = (fault?: Diagnostic[]): void => void (isLatest() && setState({ isBusy: false, fault }));
    setState({ isBusy: true, fault: undefined });
    work(isLatest).then(
      () => end(),
      (error) => end(error instanceof Refusal ? error.diagnostics : [{ message: String(error) }]),
    );
  }, []);
  return { ...state, start };
}

export interface Asked<Answer> {
  answer: Answer | undefined;
  fault: Diagnostic[] | undefined;
  refresh(): void;
}

/** Asks again when `given` changes, and when the user comes back to the window, perhaps from a terminal. */
export function useAnswer<Name extends CallName>(name: Name, given: GivenTo<Name>): Asked<AnswerTo<Name>> {
  const [answer, setAnswer] = useState<AnswerTo<Name>>();
  const { fault, start } = useWork();
  const question = JSON.stringify(given);
  const refresh = useCallback(
    () =>
      start(async (isLatest) => {
        const answered = await ask(name, JSON.parse(question));
        if (isLatest()) setAnswer(answered);
      }),
    [name, question, start],
  );
  useLayoutEffect(refresh, [refresh]);
  useWindowEvent("focus", refresh);
  return { answer, fault, refresh };
}
