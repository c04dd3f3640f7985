import { UserError } from "../../../problem/model/diagnostic.ts";
import { type Day, dayOf, dayWords } from "../days.ts";

/** The days from today on that the text can mean: two for `2/3/2027`, which is read both ways round. */
export async function readingsOf(typed: string, now: number): Promise<Day[]> {
  const { casual, GB } = await import("chrono-node/en");
  const text = typed
    .replace(/[\s\u200e]+/g, " ")
    .replace(/^ |[. ]+$/g, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
    .replace(/^(\d\d?)[.-](\d\d?)$/, "$1/$2");
  const readings = [casual, GB]
    .flatMap((reader) => reader.parse(text, new Date(now), { forwardDate: true }))
    // A month alone, a range, or a date among other words would be a guess.
    .filter((found) => found.text === text && !found.end)
    .filter(({ start }) => start.isCertain("day") || start.isCertain("weekday") || /^in\b/i.test(text))
    .map(({ start }) => dayOf(start.date().getTime()));
  const days = [...new Set(readings)].sort();
  const last = days.at(-1);
  if (last === undefined)
    throw new UserError({
      message: `\`${typed}\` is not a day that kata can read`,
      help: 'give a date such as 2027-02-03, "3 Feb", "next Friday" or "in 5 weeks"',
    });
  if (last < dayOf(now))
    throw new UserError({ message: `${dayWords(last)} is past`, help: "give a day from today on" });
  return days.filter((day) => day >= dayOf(now));
}
