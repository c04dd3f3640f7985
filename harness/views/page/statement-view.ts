import type { Summary } from "../../features/practice/catalog.ts";
import type { Statement } from "../../features/practice/statement.ts";
import { ruleLines, signatureLines } from "../statement-words.ts";
import type { CaseView } from "./case-view.ts";
import { caseView } from "./case-view.ts";

export interface StatementView extends Summary, Pick<Statement, "markdown" | "credits" | "constraints" | "hintCount"> {
  /** What to write, and how it is judged. */
  signatures: string[];
  rules: string[];
  /** What an example's output is called. */
  outputLabel: string;
  examples: (CaseView & { explanation: string })[];
}

export function statementView(statement: Statement): StatementView {
  const { id, title, difficulty, topics, markdown, credits, constraints, hintCount, task } = statement;
  const changed = task.kind === "function" && !task.signature.returns ? task.result : undefined;
  return {
    ...{ id, title, difficulty, topics, markdown, credits, constraints, hintCount },
    signatures: signatureLines(task),
    rules: ruleLines(statement),
    outputLabel: changed ? `${changed} after` : "Output",
    examples: statement.examples.map(({ output, explanation = "", ...example }) => {
      const stdin = example.call === undefined ? String(example.input.stdin) : undefined;
      return { ...caseView(statement, { ...example, stdin, expected: output }), explanation };
    }),
  };
}
