import { DAY_MS, MINUTE_MS } from "../../../problem/model/quantity.ts";
import { plural } from "../../../problem/model/text.ts";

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
