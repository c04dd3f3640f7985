import { nameKey } from "../../problem/model/problem.ts";
import type { Task } from "../../problem/model/task.ts";
import type { Choice } from "./entry.ts";
import type { Split } from "./signature.ts";

/** Where a driver looks for the entry. The problem's name comes first, in case it is bound in a way that no outline shows. */
export interface EntryPlan {
  places: { name: string; owner: string[]; split?: Split | undefined }[];
  /** The functions that stand for a class's methods, where there is no class. */
  loose?: string[] | undefined;
  /** What to say if it is in none of them. */
  missing: string;
}

export function entryPlanOf(task: Task, choice: Choice | undefined): EntryPlan {
  if (task.kind === "text" || choice === undefined) return { places: [], missing: "" };
  const byName = { name: task.name, owner: [] };
  if (typeof choice === "string") return { places: [byName], missing: choice };
  if (choice.loose) return { places: [], loose: choice.loose.map(({ name }) => name), missing: "" };
  const { name, scope } = choice.definition;
  const chosen = { name, owner: scope, split: choice.split };
  return {
    places: nameKey(name) === nameKey(task.name) ? [chosen] : [byName, chosen],
    missing: `${name} is not defined once the file has loaded`,
  };
}
