import { MINUTE_MS } from "../../../problem/model/quantity.ts";
import { monthNamed } from "./month-names.ts";

/** A time as it was written, to the minute. */
export interface Time {
  /** What a clock on the wall showed, as if it hung in Greenwich. */
  clockMs: number;
  /** Minutes east of Greenwich. Without it, the time is taken to be in the zone of whatever it is compared with. */
  offset?: number | undefined;
}

const CLOCK =
  /(?<![\d:.])(\d{1,2})\s?[:h時时시]\s?(\d\d)(?::\d\d(?:\.\d+)?)?|(?<![\d:.])(\d{1,2})\.(\d\d)(?=\s*([ap]\.?m\.?|uhr)?$)/;
const ZONE = /^\s*(?:[ap]\.?\s?m\.?)?\s*(?:(z|utc|gmt)?\s?([+-])(\d{1,2}):?(\d\d)?|(z|utc|gmt))$/;
const OTHER_ZONE = /^\s*(?:[ap]\.?\s?m\.?)?\s*[a-z]{1,3}t$/;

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
