import { type Answers, isAboutAnswers } from "./answers.ts";
import type { Clause } from "./constraints/fact.ts";
import type { TaskKeys } from "./spec/task-keys.ts";
import type { Trial } from "./spec/trial.ts";

/** A constraint that the spec does not enforce. */
export interface Unresolved {
  text: string;
  reason: string;
  /** How to resolve it. */
  help: string;
}

function reasonAgainst({ facts, doubt }: Clause, { dropped }: Trial, { unused }: TaskKeys): string | undefined {
  const isUnused = facts.some((fact) => !fact.isOptional && unused.has(fact));
  const reason = facts.map((fact) => dropped.get(fact)).find(Boolean);
  return doubt ?? reason ?? (isUnused ? "it speaks of something that is not among the params" : undefined);
}

/** Sorts the sentences into those that the spec enforces and those that it does not. */
export function sortClauses(
  clauses: Clause[],
  trial: Trial,
  keys: TaskKeys,
  { several }: Answers,
): { understood: string[]; unresolved: Unresolved[] } {
  const [understood, unresolved]: [string[], Unresolved[]] = [[], []];
  for (const clause of clauses) {
    const { text, facts } = clause;
    if (!text || text === several || isAboutAnswers(clause)) continue;
    const reason = reasonAgainst(clause, trial, keys);
    if (reason)
      unresolved.push({ text, reason, help: "state it in `where`, or in a `valid` hook with a family that meets it" });
    else if (facts.some((fact) => trial.kept.includes(fact))) understood.push(text);
  }
  for (const gap of keys.gaps)
    unresolved.push({
      text: `${gap} is not known`,
      reason: "guessed from the examples",
      help: "correct it under `params`",
    });
  if (several)
    unresolved.push({
      text: several,
      reason: "several answers are right, and kata cannot tell which",
      help: "write a `check` hook",
    });
  return { understood, unresolved };
}
