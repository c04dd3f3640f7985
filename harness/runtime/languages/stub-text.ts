import type { Task } from "../../problem/model/task.ts";
import { passedParams } from "../../problem/model/task.ts";
import { indented } from "../../problem/model/text.ts";

export const indent = (lines: string[]): string[] => indented(lines, "    ");

export const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** The comments in the body of a function's stub. `mark` starts a comment in the language. */
export function stubComments(task: Task, mark: string, identifier = (name: string): string => name): string[] {
  const changed = task.kind === "function" ? passedParams(task).find(({ name }) => name === task.result) : undefined;
  return changed ? [`${mark} Change ${identifier(changed.called ?? changed.name)} in place.`] : [];
}
