import { UserError } from "../../../problem/model/diagnostic.ts";
import { formatBytes, MEGABYTE } from "../../../problem/model/quantity.ts";
import { listWords } from "../../../problem/model/text.ts";
import type { SourceFile } from "../../../runtime/languages/language.ts";
import { namesFor } from "../id-names.ts";
import { readAnswers } from "./answers.ts";
import { readClauses } from "./constraints/clauses.ts";
import { restoreStatementPowers } from "./constraints/powers.ts";
import { sortClauses, type Unresolved } from "./doubts.ts";
import { hooksForOtherAnswers } from "./other-answers.ts";
import { readPage } from "./page/page.ts";
import type { PastedTask } from "./signature/pasted-task.ts";
import { readTask } from "./signature/read-task.ts";
import { specText } from "./spec/spec-text.ts";
import { taskKeys } from "./spec/task-keys.ts";
import { tryFacts } from "./spec/trial.ts";

export const MAX_PASTE_BYTES: number = MEGABYTE / 2;

export interface PasteRequest {
  /** It also gives a title and a function's name to a paste that has none. */
  id: string;
  text: string;
  /** A right solution. Where the paste has no stub, the signature is read from this. */
  reference?: SourceFile | undefined;
}

export interface PastedProblem {
  title: string;
  /** The spec, as YAML. */
  spec: string;
  /** The hooks file, if the problem needs one. */
  hooks?: string | undefined;
  /** Such as `twoSum(nums, target)`. */
  signature: string;
  exampleCount: number;
  /** The sentences that the spec enforces. */
  understood: string[];
  unresolved: Unresolved[];
  /** What was guessed or changed. */
  notes: string[];
}

export function tooLarge(): UserError {
  return new UserError({
    message: `a paste may have ${formatBytes(MAX_PASTE_BYTES)} at most`,
    help: "paste one problem",
  });
}

function signatureOf({ main, methods }: PastedTask): string {
  if (methods) return `class ${main.name} with ${listWords(methods.map(({ name }) => name))}`;
  return `${main.name}(${main.params.map(({ name }) => name).join(", ")})`;
}

/** Reads a problem as it was copied from a page. It writes nothing; what cannot become a spec is a `UserError`. */
export async function readPaste({ id, text, reference }: PasteRequest): Promise<PastedProblem> {
  if (Buffer.byteLength(text) > MAX_PASTE_BYTES) throw tooLarge();
  const fallback = namesFor(id);
  const page = await readPage(text);
  const task = await readTask(page, fallback.name, reference);
  const { clauses, readings } = readClauses(page, task);
  const answers = readAnswers(task, [...page.sentences, ...page.notes, ...page.constraints]);
  const trial = tryFacts(task, clauses);
  const keys = taskKeys(task, trial.kept, answers.compare);
  const statement = restoreStatementPowers(
    [page.statement, page.followUp && `Follow-up: ${page.followUp}`].join("\n\n").trim(),
  );
  const powers = [...new Set([...readings, ...statement.readings])];
  const notes = [
    ...(powers.length > 0 ? [`copying loses superscripts, so kata read ${listWords(powers)}`] : []),
    ...task.notes,
    ...answers.notes,
    ...keys.notes,
    ...(trial.canGenerate ? [] : ["inputs of these types cannot be generated, so only the examples run"]),
  ];
  const found = { title: page.title ?? fallback.title, ...sortClauses(clauses, trial, keys, answers), notes };
  const generation = trial.canGenerate ? { reference: reference?.name } : undefined;
  return {
    ...found,
    spec: specText({ ...found, page, statement: statement.text, task: keys.lines, cases: task.cases, generation }),
    hooks: answers.several && !answers.compare ? hooksForOtherAnswers(task.cases) : undefined,
    signature: signatureOf(task),
    exampleCount: task.cases.length,
  };
}
