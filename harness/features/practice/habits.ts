import type { Entry } from "../../runtime/workspace/history.ts";
import type { Summary } from "./catalog.ts";
import { topicsOf } from "./catalog.ts";
import { addDays, type Day, dayOf } from "./days.ts";
import { weakTopics } from "./effort.ts";
import type { PracticeHistory } from "./practice-history.ts";

/** What the history says across problems. */
export interface Habits {
  /** The days that have an attempt, oldest first. `solved` counts reviews too. */
  calendar: { date: Day; attempts: number; solved: number }[];
  /** The days in a row that have one, up to today or yesterday. */
  streak: number;
  /** Weakest first. */
  weakTopics: string[];
  /** The kinds of input that solutions failed on, such as `empty`, the commonest first. */
  failingInputs: { kind: string; problems: string[] }[];
}

function calendarOf(catalog: Summary[], { entries, progressOf }: PracticeHistory): Habits["calendar"] {
  const days = new Map<Day, Habits["calendar"][number]>();
  for (const { at } of entries.filter(({ kind }) => kind === "attempt")) {
    const date = dayOf(at);
    days.set(date, { date, solved: 0, attempts: (days.get(date)?.attempts ?? 0) + 1 });
  }
  for (const { solvedAt } of catalog.flatMap(({ id }) => progressOf(id).rounds)) {
    const day = solvedAt === undefined ? undefined : days.get(dayOf(solvedAt));
    if (day) day.solved++;
  }
  return [...days.values()];
}

function streakOf(calendar: Habits["calendar"], today: Day): number {
  const active = new Set(calendar.map(({ date }) => date));
  const last = active.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (active.has(addDays(last, -streak))) streak++;
  return streak;
}

/** Counted by problem, since a watch can fail twenty times on one mistake. */
function failingInputsIn(entries: Entry[]): Habits["failingInputs"] {
  const problems = new Map<string, Set<string>>();
  for (const entry of entries)
    for (const kind of entry.kind === "failure" ? entry.traits : [])
      problems.set(kind, (problems.get(kind) ?? new Set<string>()).add(entry.problem));
  return [...problems]
    .map(([kind, ids]) => ({ kind, problems: [...ids] }))
    .sort((a, b) => b.problems.length - a.problems.length);
}

export function habitsOf(catalog: Summary[], history: PracticeHistory, now: number): Habits {
  const calendar = calendarOf(catalog, history);
  const topics = topicsOf(catalog).map((name) => ({
    name,
    problems: catalog.flatMap(({ id, topics }) => (topics.includes(name) ? [id] : [])),
  }));
  return {
    calendar,
    streak: streakOf(calendar, dayOf(now)),
    weakTopics: weakTopics(topics, history.progressOf).map(({ name }) => name),
    failingInputs: failingInputsIn(history.entries),
  };
}
