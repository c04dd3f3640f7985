import { plural } from "../../../problem/model/text.ts";

export const MINUTE_MS = 60_000;
export const DAY_MS: number = 24 * 60 * MINUTE_MS;

/** A time as it was written, to the minute. */
export interface Time {
  /** What a clock on the wall showed, as if it hung in Greenwich. */
  clockMs: number;
  /** Minutes east of Greenwich. Without it, the time is taken to be in the zone of whatever it is compared with. */
  offset?: number | undefined;
}

const LOCALES =
  "en de fr es pt it nl sv da nb fi is pl cs sk sl hr sr sr-Latn ru uk bg ro hu el tr ca eu gl et lv lt id ms he ar fa hi";
const CLOCK =
  /(?<![\d:.])(\d{1,2})\s?[:h時时시]\s?(\d\d)(?::\d\d(?:\.\d+)?)?|(?<![\d:.])(\d{1,2})\.(\d\d)(?=\s*([ap]\.?m\.?|uhr)?$)/;
const ZONE = /^\s*(?:[ap]\.?\s?m\.?)?\s*(?:(z|utc|gmt)?\s?([+-])(\d{1,2}):?(\d\d)?|(z|utc|gmt))$/;
const OTHER_ZONE = /^\s*(?:[ap]\.?\s?m\.?)?\s*[a-z]{1,3}t$/;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];
const months = new Map<string, { word: string; month: number; isShort: boolean }[]>();

function monthsIn(locale: string): { word: string; month: number; isShort: boolean }[] {
  if (!months.has(locale)) {
    // Beside a day, some languages put the month in another case.
    const styles = [{ month: "long" }, { month: "long", day: "numeric" }, { month: "short" }] as const;
    const names = styles.flatMap((style) => {
      const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC", calendar: "gregory" });
      return [...Array(12).keys()].flatMap((month) =>
        wordsIn(format.format(Date.UTC(2001, month, 15)))
          .slice(-1)
          .map((word) => ({ word, month: month + 1, isShort: style.month === "short" })),
      );
    });
    months.set(locale, locale === "en" ? [...names, { word: "sept", month: 9, isShort: true }] : names);
  }
  return months.get(locale) ?? [];
}

/** `listopad` is November in Polish and October in Croatian, so there the day of the week decides. */
function monthNamed(text: string, year: number, day: number): number | undefined {
  const words = wordsIn(text);
  for (const locales of [["en"], LOCALES.split(" ")]) {
    for (const isShort of locales.length > 1 || words.length < 3 ? [false, true] : [false]) {
      const found = locales.flatMap((locale) =>
        monthsIn(locale).flatMap((name) =>
          name.isShort === isShort && words.includes(name.word) ? [{ ...name, locale }] : [],
        ),
      );
      const weekdayOf = ({ locale, month }: (typeof found)[number]): string =>
        new Date(Date.UTC(year, month - 1, day))
          .toLocaleDateString(locale, { weekday: "long", timeZone: "UTC" })
          .toLowerCase();
      const isAgreed = (some: typeof found): boolean => new Set(some.map(({ month }) => month)).size === 1;
      const fitting = isAgreed(found) ? found : found.filter((one) => text.includes(weekdayOf(one)));
      if (isAgreed(fitting)) return fitting[0]?.month;
    }
  }
  return undefined;
}

/** Year, month and day. `1/2/2027` is read only if `order` says which comes first. */
function dateIn(text: string, order: DateOrder | undefined): (number | undefined)[] {
  const yearFirst = /(\d{4})\s?[-/.年년]\s?(\d{1,2})\s?[-/.月월]\s?(\d{1,2})/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  const [, first, mark, second, short] = /(\d{1,2})([-/.])\s?(\d{1,2})[-/.]\s?(\d{4}|\d\d)(?!\d)/.exec(text) ?? [];
  if (short) {
    const [one, other, year] = [Number(first), Number(second), Number(short.padStart(4, "20"))];
    const known = one > 12 || mark === "." || one === other ? "day" : other > 12 ? "month" : order;
    return known ? (known === "day" ? [year, other, one] : [year, one, other]) : [];
  }
  // A spreadsheet's `1-Feb-27` has half a year.
  const numbers = text.replace(/(?<=\d-\p{L}+-)(?=\d\d(?!\d))/u, "20").match(/\d+/g) ?? [];
  const [year, day] = [numbers.find(({ length }) => length === 4), numbers.find(({ length }) => length <= 2)].map(
    Number,
  );
  return numbers.length === 2 && year && day ? [year, monthNamed(text, year, day), day] : [];
}

/** Which of `1/2/2027`'s numbers comes first. */
export type DateOrder = "day" | "month";

/** What the dates of one column show between them. */
export function dateOrderOf(texts: string[]): DateOrder | undefined {
  const pairs = texts.map((text) => /(?<!\d)(\d{1,2})[-/](\d{1,2})[-/]\d\d/.exec(text) ?? []);
  return pairs.some(([, first]) => Number(first) > 12)
    ? "day"
    : pairs.some(([, , second]) => Number(second) > 12)
      ? "month"
      : undefined;
}

/** ISO 8601, or a date and time as Moodle or a spreadsheet writes it in any language. A date alone is its last minute. */
export function parseTime(written: string, order?: DateOrder): Time | undefined {
  const text = written
    .slice(0, 200)
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/(?<=\d)t(?=\d)/, " ");
  const clock = CLOCK.exec(text);
  const after = clock ? text.slice(clock.index + clock[0].length) : "";
  const zone = ZONE.exec(after);
  const [year, month, day] = dateIn(clock ? `${text.slice(0, clock.index)} ${zone ? "" : after}` : text, order);
  let [hour, minute] = clock ? [Number(clock[1] ?? clock[3]), Number(clock[2] ?? clock[4])] : [23, 59];
  if (/^\s*p\.?\s?m\b/.test(after) || /午後|下午|오후/.test(text)) hour = (hour % 12) + 12;
  if (/^\s*a\.?\s?m\b/.test(after) || /午前|上午|오전/.test(text)) hour %= 12;
  if (!year || !month || !day || month > 12 || hour > 24 || minute > 59) return undefined;
  if (new Date(Date.UTC(year, month - 1, day)).getUTCDate() !== day || (!zone && OTHER_ZONE.test(after)))
    return undefined;
  const offset = zone ? (zone[2] === "-" ? -1 : 1) * (60 * Number(zone[3] ?? 0) + Number(zone[4] ?? 0)) : undefined;
  return { clockMs: Date.UTC(year, month - 1, day, hour, minute), offset };
}

/** As a clock in the zone of `other` showed it. */
export function inZoneOf(time: Time, other: Time): Time {
  const shift = time.offset === undefined || other.offset === undefined ? 0 : other.offset - time.offset;
  return { clockMs: time.clockMs + shift * MINUTE_MS, offset: other.offset };
}

export function formatTime({ clockMs }: Time): string {
  return new Date(clockMs).toISOString().slice(0, 16).replace("T", " ");
}

const SPAN_UNITS: [unit: RegExp, ms: number][] = [
  [/^(w|weeks?)$/, 7 * DAY_MS],
  [/^(d|days?)$/, DAY_MS],
  [/^(h|hrs?|hours?)$/, 60 * MINUTE_MS],
  [/^(m|mins?|minutes?)$/, MINUTE_MS],
  [/^(s|secs?|seconds?)$/, 1000],
];

/** Milliseconds in `15m`, `2 days` or `1d 12h`. */
export function parseSpan(written: string): number | undefined {
  const text = written.slice(0, 100).trim().toLowerCase().replace(/^\+/, "");
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?)\s*([a-z]+)\s*/gy)];
  const total = parts.reduce(
    (sum, [, amount, unit = ""]) =>
      sum + Number(amount) * (SPAN_UNITS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN),
    0,
  );
  const isWhole = text === "0" || (text !== "" && parts.map(([part]) => part).join("") === text);
  return isWhole && total < 3660 * DAY_MS ? total : undefined;
}

/** Such as `1 day 3 h 5 min`. */
export function formatSpan(ms: number): string {
  const minutes = Math.round(ms / MINUTE_MS);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  return [days && plural(days, "day"), hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(" ");
}
