import type { Card } from "ts-fsrs";
import { addDays, type Day, dayOf, daysBetween, startOf } from "../days.ts";
import { cardAfter } from "../problem-progress.ts";

/** One problem of the list. */
export interface Item {
  id: string;
  minutes: number;
  reviewMinutes: number;
  /** Present once it has been solved. */
  card?: Card | undefined;
  isWeak: boolean;
  /** Those with the lowest are dropped first. */
  worth: number;
}

export interface Period {
  from: Day;
  until: Day;
  /** The first of the last days, which have no new problems. */
  reviewFrom: Day;
  minutes: number;
}

export interface ScheduledDay {
  date: Day;
  problems: string[];
  reviews: string[];
  minutes: number;
}

/** What reviews may take of a day before new problems get their turn. */
const REVIEW_SHARE = 0.25;
/** A review this late goes first even where it does not fit that share. */
const LATE_DAYS = 4;
const NOON_MS = 12 * 3_600_000;

type Solved = Item & { card: Card };

const dueDay = ({ card }: Solved): Day => dayOf(card.due.getTime());

/** Supposes that each problem is solved on its day, with no help. `left` are those that found no day. */
function layOut(items: Item[], period: Period): { days: ScheduledDay[]; left: number } {
  const waiting = items.filter(({ card }) => !card);
  const solved = items.flatMap((item): Solved[] => (item.card ? [{ ...item, card: item.card }] : []));
  const revisited = new Set<string>();
  const days: ScheduledDay[] = [];
  for (let date = period.from; date <= period.until; date = addDays(date, 1)) {
    const day: ScheduledDay = { date, problems: [], reviews: [], minutes: 0 };
    const [noon, end] = [startOf(date) + NOON_MS, startOf(addDays(date, 1))];
    const isForReview = date >= period.reviewFrom;
    const isDue = ({ card }: Solved): boolean => card.due.getTime() < end;
    // The last days also go back to what is not due yet.
    const reviews = solved
      .filter((item) => isDue(item) || (isForReview && !revisited.has(item.id)))
      .sort((a, b) => +isDue(b) - +isDue(a) || +b.isWeak - +a.isWeak || +a.card.due - +b.card.due);
    // Work that is longer than a whole day gets a day to itself.
    const fits = (minutes: number): boolean => day.minutes === 0 || day.minutes + minutes <= period.minutes;
    const reviewWhile = (allows: (item: Solved) => boolean): void => {
      for (let item = reviews[0]; item && allows(item); item = reviews[0]) {
        reviews.shift();
        day.reviews.push(item.id);
        day.minutes += item.reviewMinutes;
        item.card = cardAfter(item.card, noon);
        if (isForReview) revisited.add(item.id);
      }
    };
    reviewWhile(
      (item) =>
        day.minutes + item.reviewMinutes <= REVIEW_SHARE * period.minutes ||
        (day.minutes === 0 && daysBetween(dueDay(item), date) >= LATE_DAYS),
    );
    for (let item = waiting[0]; item && !isForReview && fits(item.minutes); item = waiting[0]) {
      waiting.shift();
      day.problems.push(item.id);
      day.minutes += item.minutes;
      solved.push({ ...item, card: cardAfter(undefined, noon) });
    }
    reviewWhile((item) => fits(item.reviewMinutes));
    days.push(day);
  }
  return { days, left: waiting.length };
}

/** New problems are taken in the order given, less as few as must go for the rest to fit. */
export function schedule(items: Item[], period: Period): { days: ScheduledDay[]; dropped: string[] } {
  const byWorth = items.filter(({ card }) => !card).sort((a, b) => a.worth - b.worth);
  const without = (count: number): ReturnType<typeof layOut> & { dropped: string[] } => {
    const gone = new Set(byWorth.slice(0, count));
    const kept = items.filter((item) => !gone.has(item));
    return { ...layOut(kept, period), dropped: items.filter((item) => gone.has(item)).map(({ id }) => id) };
  };
  let [tooFew, enough] = [-1, byWorth.length];
  for (let count = 0; enough - tooFew > 1; count = (tooFew + enough) >> 1) {
    if (without(count).left === 0) enough = count;
    else tooFew = count;
  }
  const { days, dropped } = without(enough);
  return { days, dropped };
}
