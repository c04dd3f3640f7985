import { DAY_MS } from "../../problem/model/quantity.ts";

/** A day of the local calendar, as `2027-02-03`. Days sort as text. */
export type Day = string;

export function dayOf(at: number): Day {
  const date = new Date(at);
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** The local midnight that begins it. */
export function startOf(day: Day): number {
  return new Date(`${day}T00:00`).getTime();
}

/** Counted in UTC, where no day is longer than another. */
export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Such as `Wed 3 Feb 2027`. */
export function dayWords(day: Day): string {
  const [weekday = "", date, month, year] = new Date(day).toUTCString().split(" ");
  return `${weekday.slice(0, 3)} ${Number(date)} ${month} ${year}`;
}
