import * as z from "zod/mini";
import { DAY_MS } from "../../../problem/model/quantity.ts";
import { plural } from "../../../problem/model/text.ts";
import { text } from "../../../problem/spec/schema-parts.ts";
import { formatSpan, parseSpan } from "./span.ts";
import type { Time } from "./time.ts";
import { formatTime, inZoneOf, parseTime } from "./time.ts";

/** Shares are from 0 to 1. */
export interface LatePolicy {
  perDay: number;
  graceMs: number;
  atMost: number;
  /** What a share is of: the points that the student earned, or all that are possible. */
  of: "earned" | "possible";
}

export interface Deadline {
  due: Time;
  /** Without it, late work is pointed out and loses nothing. */
  late?: LatePolicy | undefined;
}

export const DEADLINE_KEYS = {
  due: z.optional(text),
  late: z.optional(
    z.strictObject({
      perDay: text,
      grace: z.optional(text),
      atMost: z.optional(text),
      of: z.optional(z.enum(["earned", "possible"])),
    }),
  ),
};

export const TIME_HELP = "write it as in 2027-02-01T23:59-05:00, or 2027-02-01 23:59";

export type Refuse = (path: string[], message: string, help: string | undefined) => void;

export function readDeadline(
  written: z.infer<z.ZodMiniObject<typeof DEADLINE_KEYS>>,
  refuse: Refuse,
): Deadline | undefined {
  const { late } = written;
  const due = written.due === undefined ? undefined : parseTime(written.due);
  if (written.due !== undefined && !due)
    refuse(["due"], `\`${written.due}\` is not a date and time that kata can be sure of`, TIME_HELP);
  if (late && written.due === undefined) refuse(["late"], "`late` needs a `due`", `add \`due:\`; ${TIME_HELP}`);
  if (!due || !late) return due && { due };
  const share = (key: "perDay" | "atMost"): number => {
    const percent = Number(/^(\d+(?:[.,]\d+)?)\s*%$/.exec((late[key] ?? "100%").trim())?.[1]?.replace(",", "."));
    if (!(percent <= 100))
      refuse(["late", key], `\`${key}\` must be a percentage up to 100%`, "write it with its sign, as in 10%");
    return percent / 100;
  };
  const graceMs = parseSpan(late.grace ?? "0");
  if (graceMs === undefined)
    refuse(["late", "grace"], "`grace` must be a length of time", "write it with its unit, as in 15m or 2h");
  return {
    due,
    late: { perDay: share("perDay"), graceMs: graceMs ?? 0, atMost: share("atMost"), of: late.of ?? "earned" },
  };
}

/** What is known of when a student handed in, and of their own deadline. */
export interface Timing {
  submitted?: Time | undefined;
  /** A new deadline, or milliseconds to add to the usual one. */
  extension?: Time | number | undefined;
  /** The LMS says so, by its own deadline. */
  isFlaggedLate?: boolean | undefined;
}

export interface Lateness {
  /** `unknown`: it is late, and nobody can say by how long. */
  kind: "excused" | "late" | "unknown";
  reason: string;
  share: number;
  of?: LatePolicy["of"] | undefined;
}

const percent = (share: number): string => `${Number((share * 100).toFixed(2))}%`;

/** Undefined where there is nothing to say. */
export function latenessOf(
  deadline: Deadline | undefined,
  { submitted, extension, isFlaggedLate }: Timing,
): Lateness | undefined {
  if (!deadline || !submitted) {
    if (!isFlaggedLate) return undefined;
    if (!deadline)
      return {
        kind: "late",
        share: 0,
        reason: "marked late by the LMS; the assignment has no `due`, so nothing is taken off",
      };
    if (extension !== undefined)
      return { kind: "excused", share: 0, reason: "marked late by the LMS, but has an extension" };
    return {
      kind: "unknown",
      share: 0,
      reason: "marked late by the LMS, which does not say by how long; nothing is taken off",
    };
  }
  const { due: usual, late } = deadline;
  const due =
    typeof extension === "object"
      ? inZoneOf(extension, usual)
      : { ...usual, clockMs: usual.clockMs + (extension ?? 0) };
  const at = inZoneOf(submitted, usual);
  if (at.clockMs <= Math.min(usual.clockMs, due.clockMs)) return undefined;
  const times = `handed in ${formatTime(at)}, due ${formatTime(due)}${extension === undefined ? "" : " by extension"}`;
  const overMs = at.clockMs - due.clockMs;
  if (overMs <= 0) return { kind: "excused", share: 0, reason: `on time (${times})` };
  const lead = `late by ${formatSpan(overMs)} (${times})`;
  if (!late) return { kind: "late", share: 0, reason: lead };
  if (overMs <= late.graceMs)
    return { kind: "excused", share: 0, reason: `${lead}, within the grace of ${formatSpan(late.graceMs)}` };
  const days = Math.ceil((overMs - late.graceMs) / DAY_MS);
  const share = Math.min(days * late.perDay, late.atMost);
  const cap = share < days * late.perDay - 1e-9 ? `, at most ${percent(share)}` : "";
  return {
    kind: "late",
    share,
    of: late.of,
    reason: `${lead}: ${plural(days, "day")} at ${percent(late.perDay)}${cap}`,
  };
}
