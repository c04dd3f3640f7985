import { UserError } from "../../../problem/model/diagnostic.ts";
import { listWords } from "../../../problem/model/text.ts";
import type { Warn } from "../../../runtime/workspace/history.ts";
import { readStudyList } from "../../../runtime/workspace/study-lists.ts";
import { openWorkspace } from "../../../runtime/workspace/workspace.ts";
import { readCatalog } from "../catalog.ts";
import { type Day, dayOf, daysBetween, dayWords } from "../days.ts";
import { openHistory } from "../practice-history.ts";
import { type Plan, planFor } from "./current-plan.ts";
import { clearGoal, type Goal, readGoal, writeGoal } from "./goal.ts";
import { readingsOf } from "./typed-date.ts";

/** What is left out stays as it is. With nothing to change, the plan is only read. */
export interface PlanRequest {
  root?: string | undefined;
  list?: string | undefined;
  /** As the user typed it. */
  until?: string | undefined;
  minutes?: number | undefined;
  clear?: boolean | undefined;
}

/** Asks the user which day they meant. Undefined if they cannot be asked, or do not say. */
export type ChooseDay = (days: Day[]) => Promise<Day | undefined>;

const FIRST_GOAL = { list: "blind75", minutes: 60 };
const MOST_DAYS = 730;

async function dayMeant(typed: string, choose: ChooseDay | undefined): Promise<Day> {
  const days = await readingsOf(typed, Date.now());
  const day = days.length === 1 ? days[0] : await choose?.(days);
  if (day === undefined)
    throw new UserError({
      message: `\`${typed}\` is ambiguous: do you mean ${listWords(days.map(dayWords), "or")}?`,
      help: `give --until ${listWords(days, "or")}`,
    });
  if (daysBetween(dayOf(Date.now()), day) <= MOST_DAYS) return day;
  throw new UserError({ message: `${dayWords(day)} is more than two years away`, help: "give an earlier day" });
}

/** Undefined if there is no plan. */
export async function showPlan(request: PlanRequest, warn: Warn, choose?: ChooseDay): Promise<Plan | undefined> {
  const workspace = openWorkspace(request.root);
  const isChanged = (request.list ?? request.until ?? request.minutes) !== undefined;
  let goal: Goal | undefined = request.clear ? undefined : readGoal();
  if (isChanged) {
    const list = readStudyList(workspace, request.list ?? goal?.list ?? FIRST_GOAL.list).name;
    const until = request.until === undefined ? goal?.until : await dayMeant(request.until, choose);
    const today = dayOf(Date.now());
    if (until === undefined || until < today)
      throw new UserError({
        message: "a plan needs a last day",
        help: 'add --until DATE, such as --until "in 5 weeks"',
      });
    const minutes = request.minutes ?? goal?.minutes ?? FIRST_GOAL.minutes;
    goal = { format: 1, list, until, minutes, since: until === goal?.until ? goal.since : today };
    writeGoal(goal);
  } else if (request.clear) clearGoal();
  return goal && planFor(goal, workspace, readCatalog(workspace, warn), openHistory(warn));
}
