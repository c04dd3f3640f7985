import { dayOf, dayWords } from "../features/practice/days.ts";
import { DAY_MS } from "../problem/model/quantity.ts";
import { plural } from "../problem/model/text.ts";

/** Such as `4:07` or `1:04:07`. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, "0");
  const lead = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${lead}:${two(seconds)}`;
}

export function reviewWords(dueAt: number, now: number): string {
  if (dueAt <= now) return "now";
  return dueAt - now < DAY_MS / 2 ? "within a day" : `in ${plural(Math.round((dueAt - now) / DAY_MS), "day")}`;
}

/** Such as `3 Feb 2027 14:05`, for a time in ISO 8601. */
export function momentWords(at: string): string {
  const date = new Date(at);
  return `${dayWords(dayOf(date.getTime())).slice(4)} ${date.toTimeString().slice(0, 5)}`;
}
