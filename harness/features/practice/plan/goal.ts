import { rmSync } from "node:fs";
import * as z from "zod/mini";
import { dataPath, readData, writeData } from "../../../runtime/workspace/user-data.ts";

const FILE = "plan.json";

const schema = z.object({
  format: z.literal(1),
  list: z.string(),
  since: z.iso.date(),
  until: z.iso.date(),
  minutes: z.int().check(z.positive()),
});

/** All that is stored of a plan. Its days are worked out from the history, so a missed one needs no repair. */
export type Goal = z.output<typeof schema>;

export function readGoal(): Goal | undefined {
  return readData(FILE, schema, "`kata plan --clear` removes it; your progress is kept elsewhere");
}

export function writeGoal(goal: Goal): void {
  writeData(FILE, goal);
}

export function clearGoal(): void {
  rmSync(dataPath(FILE), { force: true });
}
