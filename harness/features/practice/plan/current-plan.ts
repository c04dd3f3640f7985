import { readStudyList, type StudyList } from "../../../runtime/workspace/study-lists.ts";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import { difficultyRank, type Summary } from "../catalog.ts";
import { addDays, type Day, dayOf, daysBetween, startOf } from "../days.ts";
import { paceOf, usualMinutes, weakTopics } from "../effort.ts";
import type { PracticeHistory } from "../practice-history.ts";
import { cardAfter, lastSolving, type ProgressOf, progressFrom } from "../problem-progress.ts";
import type { Goal } from "./goal.ts";
import { type Item, type ScheduledDay, schedule } from "./schedule.ts";

export interface Plan extends Omit<Goal, "format"> {
  title: string;
  today: Day;
  /** From today on, with what is still to do. Empty once the date has passed. */
  days: ScheduledDay[];
  /** Today's work that has been done. */
  done: string[];
  /** The problems of the list that there is no time for. */
  dropped: string[];
  weakTopics: string[];
  solved: number;
  total: number;
  /** The topic, difficulty and expected minutes of each problem of the list. */
  about: Record<string, { topic: string; difficulty: Summary["difficulty"]; minutes: number; reviewMinutes: number }>;
}

const REVIEW_OF_SOLVING = 0.4;
const MOST_REVIEW_DAYS = 4;

/** About a day for each week. */
function reviewFrom({ since, until }: Goal): Day {
  const length = daysBetween(since, until) + 1;
  return addDays(until, 1 - Math.min(MOST_REVIEW_DAYS, length < 3 ? 0 : Math.ceil(length / 7)));
}

function alternate<T>(first: T[], second: T[]): T[] {
  const count = Math.max(first.length, second.length);
  return Array.from({ length: count }, (_, index) => [first[index] ?? [], second[index] ?? []].flat() as T[]).flat();
}

type Topic = StudyList["topics"][number];

/** In teaching order, except that unfinished problems come first and weak topics get every other place. */
function itemsOf(topics: Topic[], weak: Topic[], catalog: Summary[], progressOf: ProgressOf): Item[] {
  const known = new Map(catalog.map((summary) => [summary.id, summary]));
  const pace = paceOf(catalog, progressOf);
  const items = topics.flatMap((topic) =>
    topic.problems.flatMap((id, index) => {
      const summary = known.get(id);
      if (!summary) return [];
      const { card, attempts } = progressOf(id);
      const minutes = Math.round(pace * usualMinutes(summary));
      const isWeak = weak.includes(topic);
      // Every topic keeps its first problems, and the hard ones at its end go first.
      const lateness = index === 0 ? -1 : index / topic.problems.length + (difficultyRank(summary) === 2 ? 0.5 : 0);
      const worth = (attempts > 0 ? 4 : 0) + (isWeak ? 0.5 : 0) - lateness;
      return [{ id, card, minutes, reviewMinutes: Math.ceil(REVIEW_OF_SOLVING * minutes), isWeak, worth, attempts }];
    }),
  );
  const unseen = items.filter(({ card, attempts }) => !card && attempts === 0);
  return [
    ...items.filter(({ card, attempts }) => card || attempts > 0),
    ...alternate(
      unseen.filter(({ isWeak }) => isWeak),
      unseen.filter(({ isWeak }) => !isWeak),
    ),
  ];
}

export function planFor(goal: Goal, workspace: Workspace, catalog: Summary[], history: PracticeHistory): Plan {
  const today = dayOf(Date.now());
  const { title, topics } = readStudyList(workspace, goal.list);
  // Planned from this morning's progress, so that today's work does not grow as it is done.
  const morning = progressFrom(history.entries.filter(({ at }) => at < startOf(today)));
  const weak = weakTopics(topics, morning);
  const isDone = (id: string): boolean => (lastSolving(history.progressOf(id))?.solvedAt ?? 0) >= startOf(today);
  const period = { from: today, until: goal.until, reviewFrom: reviewFrom(goal), minutes: goal.minutes };
  const items = itemsOf(topics, weak, catalog, morning);
  const planned = schedule(items, period).days[0];
  const todays = new Set([...(planned?.reviews ?? []), ...(planned?.problems ?? [])]);
  const done = [...todays].filter(isDone);

  // The days after it go by what has really been done, and suppose that the rest of today's will be.
  const cardNow = ({ id, card }: Item): Item["card"] =>
    todays.has(id) && !isDone(id) ? cardAfter(card, Date.now()) : history.progressOf(id).card;
  const later = schedule(
    items.map((item) => ({ ...item, card: cardNow(item) })),
    { ...period, from: addDays(today, 1) },
  );
  const toDo = (ids: string[]): string[] => ids.filter((id) => !isDone(id));
  const topicOf = new Map(topics.flatMap(({ name, problems }) => problems.map((id) => [id, name])));
  const difficulties = new Map(catalog.map(({ id, difficulty }) => [id, difficulty]));
  const { list, since, until, minutes } = goal;
  return {
    ...{ list, since, until, minutes, title, today, done },
    days: planned
      ? [{ ...planned, problems: toDo(planned.problems), reviews: toDo(planned.reviews) }, ...later.days]
      : [],
    dropped: planned ? later.dropped : [],
    weakTopics: weak.map(({ name }) => name),
    solved: items.filter(({ id }) => history.progressOf(id).card).length,
    total: items.length,
    about: Object.fromEntries(
      items.map(({ id, minutes, reviewMinutes }) => [
        id,
        { topic: topicOf.get(id) ?? "", difficulty: difficulties.get(id), minutes, reviewMinutes },
      ]),
    ),
  };
}
