import type { Case } from "../../problem/model/case.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { UNCHECKED } from "../judge/assess.ts";
import type { HardInputs } from "../judge/hard-inputs.ts";
import type { Reference } from "../judge/reference.ts";
import { answerIfAble, BRIEF_MS, demandOn } from "../judge/reference-demand.ts";

/** For a reference that the spec allows to be slow, many cheap cases find more than a few costly ones. */
const PARTIAL_MS = 100;

/** Expected outputs for an endless stream of cases, as `answerIfAble` gives them. Calls may overlap. */
export function streamOracle(
  problem: Problem,
  reference: Reference | undefined,
  hard: HardInputs,
  isOver: () => boolean,
): (asked: Omit<Case, "expected">) => Promise<string | undefined> {
  const demand = demandOn(problem);
  if (!reference) return async () => UNCHECKED;
  if (demand === "complete") return ({ payload, name }) => reference.answer(payload, name);
  // One at a time, so that each input that proves too hard spares the reference those behind it.
  let turn: Promise<unknown> = Promise.resolve();
  return (asked) => {
    const answering = turn.then(async () => {
      if (isOver()) return undefined;
      if (hard.covers(asked.payload) || !reference.isAskedAbout(asked.payload)) return UNCHECKED;
      const { expected } = await answerIfAble(problem, reference, asked, demand === "partial" ? PARTIAL_MS : BRIEF_MS);
      if (expected === UNCHECKED) hard.add(asked.payload);
      return expected;
    });
    turn = answering;
    return answering;
  };
}
