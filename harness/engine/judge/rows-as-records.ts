import { type Param, passedParams, type Task } from "../../problem/model/task.ts";
import type { Choice } from "../../runtime/languages/entry.ts";
import type { Outline, Parameter } from "../../runtime/languages/outline.ts";

/**
 * Naming the class is not enough, since a file may give that name to a plain pair. Nor is reading the fields, since it may
 * make objects of its own from the rows.
 */
function expectsRecords({ itemsAs }: Param, declared: Parameter | undefined, outline: Outline, text: string): boolean {
  if (!itemsAs) return false;
  const mention = new RegExp(`\\b${itemsAs.className}\\b`);
  const isOnlyInComments = mention.test(text) && !outline.names.includes(itemsAs.className);
  const isNamed = declared?.type ? mention.test(declared.type) : isOnlyInComments;
  return isNamed && itemsAs.fields.every((field) => new RegExp(`\\.${field}\\b(?!\\()`, "i").test(text));
}

/** The task with records for the rows of each param that the file was written to get so. Both travel alike, so no case changes. */
export function taskAsExpected(task: Task, entry: Choice | undefined, outline: Outline, text: string): Task {
  if (task.kind !== "function" || typeof entry !== "object") return task;
  const wanted = passedParams(task).filter((param, at) =>
    expectsRecords(param, entry.definition.params?.[at], outline, text),
  );
  if (wanted.length === 0) return task;
  const params = task.params.map((param) =>
    param.itemsAs && wanted.includes(param) ? { ...param, type: param.itemsAs.type } : param,
  );
  return { ...task, params };
}
