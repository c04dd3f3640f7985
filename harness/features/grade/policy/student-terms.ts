import { UserError } from "../../../problem/model/diagnostic.ts";
import type { Student } from "../class/students.ts";
import { numberOf } from "../roster/cells.ts";
import type { Enrolled, Roster } from "../roster/roster.ts";
import type { Deadline, Timing } from "./late.ts";
import { latenessOf } from "./late.ts";
import type { Terms } from "./terms.ts";
import type { Time } from "./time.ts";
import { dateOrderOf, parseTime } from "./time.ts";

/** A spreadsheet's own form of a time: days since the end of 1899. */
function serialTime(cell: string): Time | undefined {
  const minutes = /^[4-6]\d{4}[.,]\d+$/.test(cell) ? Math.floor((numberOf(cell) ?? 0) * 1440 + 0.01) : undefined;
  return minutes === undefined ? undefined : { clockMs: Date.UTC(1899, 11, 30, 0, minutes) };
}

/** Moodle ends a status with `Extension granted until: DATE`, in the teacher's language. */
function extensionIn(status = ""): Time | undefined {
  const dated = status.split(" - ").find((part) => /\d{4}/.test(part));
  return dated === undefined ? undefined : parseTime(dated.replace(/^[^\d:]*:\s*/, ""));
}

/**
 * Gives each student's terms. Times come from the teacher's decisions and from the roster, and from nowhere else: a
 * student can set those of a file, a zip or a commit.
 */
export function termsFinder(
  deadline: Deadline | undefined,
  roster: Roster | undefined,
): (student: Student, earlier?: Timing) => Terms {
  const order = dateOrderOf(roster?.students.flatMap(({ submitted }) => submitted ?? []) ?? []);
  const timeOn = ({ submitted = "", line, name }: Enrolled): Time | undefined => {
    if (!deadline || !/\d/.test(submitted)) return undefined;
    const hasClock = /\d\s?[:.h時时시]\s?\d\d(?![.\d])/.test(submitted);
    const time = serialTime(submitted) ?? (hasClock ? parseTime(submitted, order) : undefined);
    const lacksZone = time?.offset !== undefined && deadline.due.offset === undefined;
    if (time && !lacksZone) return time;
    throw new UserError({
      message: `cannot be sure when ${name} handed in: \`${submitted}\``,
      place: { file: roster?.file ?? "", line },
      help: lacksZone
        ? "this time has a zone, so give `due` one too, as in 2027-02-01T23:59-05:00"
        : "use the file as the LMS gave it, or write the time as in 2027-02-01 23:59",
    });
  };
  return ({ enrolled, decision, identity }, earlier) => {
    const byRoster: Timing = earlier ?? {
      submitted: enrolled && !decision?.submitted ? timeOn(enrolled) : undefined,
      extension: deadline && extensionIn(enrolled?.status),
      isFlaggedLate: /\d.* late\b/.test(enrolled?.status ?? ""),
    };
    const { adjust, score, comment, submitted = byRoster.submitted, extension = byRoster.extension } = decision ?? {};
    const lateness = latenessOf(deadline, {
      submitted,
      extension,
      isFlaggedLate: identity?.isLate || byRoster.isFlaggedLate,
    });
    // Canvas's names say who was on time.
    const isTimed = submitted !== undefined || identity?.lms === "canvas" || lateness !== undefined;
    return { byRoster, isTimed, lateness, adjust, score, comment };
  };
}
