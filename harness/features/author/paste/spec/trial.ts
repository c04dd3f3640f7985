import { generatedInputs } from "../../../../engine/cases/generated-inputs.ts";
import { validate } from "../../../../engine/cases/validate.ts";
import { diagnosticsOf, UserError } from "../../../../problem/model/diagnostic.ts";
import type { Problem } from "../../../../problem/model/problem.ts";
import { describeMisread, readInput, readOutput } from "../../../../problem/spec/read-case.ts";
import { Misread } from "../../../../problem/types/shared/read.ts";
import { problemFromText } from "../../../../runtime/workspace/problems.ts";
import type { Clause, Fact } from "../constraints/fact.ts";
import type { PastedTask } from "../signature/pasted-task.ts";
import { taskKeys } from "./task-keys.ts";

/** As many as the generator wants to see before it trusts a spec. */
const TRIAL_INPUTS = 25;
const MAX_RETRIES = 8;

/** The facts that the spec enforces, and why it leaves out the others. */
export interface Trial {
  kept: Fact[];
  dropped: Map<Fact, string>;
  canGenerate: boolean;
}

function load(task: PastedTask, facts: Fact[]): Problem {
  return problemFromText("paste", taskKeys(task, facts, undefined).lines.join("\n"));
}

/** The message of the user's error that the work ends with, or what it returns. */
function faultOf(work: () => string | undefined): string | undefined {
  try {
    return work();
  } catch (error) {
    const [fault] = diagnosticsOf(error) ?? [];
    if (!fault) throw error;
    return `it cannot be written in a spec: ${fault.message}`;
  }
}

/** Throws if an example is not of the types that the stub declares. */
function checkTypes(task: PastedTask): void {
  const problem = load(task, []);
  for (const [index, { input, output }] of task.cases.entries()) {
    try {
      readOutput(problem.task, readInput(problem.task, input), output);
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      throw new UserError({
        message: `example ${index + 1} does not fit the types of ${task.main.name}: ${describeMisread(error)}`,
        help: "correct the example or the stub in the paste",
      });
    }
  }
}

function exampleFault(task: PastedTask, facts: Fact[]): string | undefined {
  return faultOf(() => {
    const problem = load(task, facts);
    const broken = task.cases.findIndex(({ input }) => validate(problem, readInput(problem.task, input)));
    return broken < 0 ? undefined : `example ${broken + 1} breaks it, as it was read`;
  });
}

function generates(task: PastedTask, facts: Fact[]): boolean {
  const fault = faultOf(() => {
    let [made, drawn] = [0, 0];
    for (const { name } of generatedInputs(load(task, facts), "kata")) {
      made++;
      if (!name.startsWith("small-") && ++drawn >= TRIAL_INPUTS) break;
    }
    return made > 0 ? undefined : "no inputs";
  });
  return fault === undefined;
}

/**
 * The examples are the one part of a paste that is surely right, so a fact that one of them breaks is left out. So is
 * one that random inputs cannot meet, since the spec would then fail at its first run.
 */
export function tryFacts(task: PastedTask, clauses: Clause[]): Trial {
  checkTypes(task);
  const dropped = new Map<Fact, string>();
  // "Sorted" is true of a rotated array only once "rotated" is known, and bounds need their dimensions.
  const comesFirst = (fact: Fact): number =>
    Number(
      fact.kind === "refinement"
        ? fact.refinement.rotated === true
        : fact.kind === "comparison" && fact.operator === "==" && !fact.isOptional,
    );
  const all = clauses.flatMap(({ facts }) => facts).sort((a, b) => comesFirst(b) - comesFirst(a));
  const admit = (kept: Fact[], facts: Fact[]): Fact[] => {
    const fault = exampleFault(task, [...kept, ...facts]);
    if (!fault) return [...kept, ...facts];
    if (facts.length > 1) return admit(admit(kept, facts.slice(0, facts.length >> 1)), facts.slice(facts.length >> 1));
    for (const fact of facts) if (!fact.isOptional) dropped.set(fact, fault);
    return kept;
  };
  const kept = admit([], all);
  if (generates(task, kept)) return { kept, dropped, canGenerate: true };
  const conditionsIn = (facts: Fact[]): number =>
    taskKeys(task, facts, undefined)
      .lines.join("\n")
      .split(/where|when|distinct|&&|\n {2}- /).length;
  const without = (facts: Fact[]): Fact[] => kept.filter((fact) => !facts.includes(fact));
  const suspects = kept.filter((fact) => conditionsIn(without([fact])) < conditionsIn(kept)).reverse();
  const culprits = [...suspects.slice(0, MAX_RETRIES).map((fact) => [fact]), suspects, kept].find(
    (facts) => !exampleFault(task, without(facts)) && generates(task, without(facts)),
  );
  for (const fact of culprits ?? []) dropped.set(fact, "random inputs almost never meet it");
  return { kept: without(culprits ?? []), dropped, canGenerate: culprits !== undefined };
}
