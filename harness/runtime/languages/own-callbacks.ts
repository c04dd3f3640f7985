import type { Task } from "../../problem/model/task.ts";
import { applyEdits, blanking } from "./edits.ts";
import type { Definition, Outline } from "./outline.ts";

/** A file may define a callback itself, so that it runs without the judge. The judge's is to be used, so these are set aside. */
export function ownCallbacks(task: Task, { definitions }: Outline): Definition[] {
  const callbacks = (task.kind === "function" && task.callbacks) || [];
  return definitions.filter(({ kind, name }) =>
    callbacks.some((callback) => name === (kind === "class" ? callback.className : callback.name)),
  );
}

export function withoutDefinitions(text: string, definitions: Definition[]): string {
  return applyEdits(
    text,
    definitions.map(({ start, end }) => blanking(text, start, end)),
  );
}
