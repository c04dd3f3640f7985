import { UserError } from "../../../problem/model/diagnostic.ts";
import { plural, someOf } from "../../../problem/model/text.ts";
import type { Identity } from "../intake/download.ts";
import type { Decision } from "../policy/decisions.ts";
import { directoryOf, rosterDirectory, rosterMatcher } from "../roster/match.ts";
import type { Enrolled, Roster } from "../roster/roster.ts";

/** A submission's author, as far as the roster and the teacher's decisions tell. */
export interface Student extends Identity {
  enrolled?: Enrolled | undefined;
  decision?: Decision | undefined;
  /** Of an absent student: the member of their group whose submission is theirs too. */
  partnerOf?: Student | undefined;
}

export interface Enrolment {
  /** In the order in which they were given. */
  students: Student[];
  /** Those of the roster who handed in nothing. */
  absent: Student[];
  /** Decisions that are about nobody. */
  strays: Decision[];
}

function refuse({ place }: Decision, message: string, help: string): never {
  throw new UserError({ message, place, help });
}

function directory(students: Student[]): (called: string) => Student[] {
  return directoryOf(students, ({ id, name, identity, enrolled }) => ({
    ids: [id, identity?.number, enrolled?.number, ...(enrolled?.aliases ?? [])],
    names: [name ?? id, enrolled?.name],
  }));
}

/** An id means its own submission, even if it is also another's name. */
function meantBy(decision: Decision, find: (called: string) => Student[]): Student | undefined {
  const found = find(decision.who);
  const [one, other] = found.some(({ id }) => id === decision.who)
    ? found.filter(({ id }) => id === decision.who)
    : found;
  if (other)
    refuse(
      decision,
      `\`${decision.who}\` could be ${someOf(found.map(({ id }) => id))}`,
      "write the id of one of them",
    );
  return one;
}

function onlyRow(decision: Decision, called: string, find: (called: string) => Enrolled[]): Enrolled {
  const rows = find(called);
  if (rows[0] && rows.length === 1) return rows[0];
  return refuse(
    decision,
    `${plural(rows.length, "student")} of the roster could be \`${called}\``,
    "give their number in the LMS, or their address",
  );
}

/** Canvas puts a group's files under one member, and neither its download nor its gradebook names the others. */
function linkPartners(students: Student[], absent: Student[], findRow: (called: string) => Enrolled[]): void {
  const byRow = new Map(absent.map((student) => [student.enrolled, student]));
  for (const student of students) {
    const { decision, enrolled } = student;
    if (!decision?.partners || !enrolled) continue;
    for (const called of decision.partners) {
      const row = onlyRow(decision, called, findRow);
      if (row === enrolled) continue;
      const partner = byRow.get(row);
      if (!partner || (partner.partnerOf ?? student) !== student)
        refuse(
          decision,
          `\`${called}\` has another submission`,
          "take them out of `partners`, or give that submission `roster: none`",
        );
      partner.partnerOf = student;
    }
  }
}

/** Puts submissions, rows of the roster and decisions together. A decision that could be about two students is refused. */
export function enrol(submissions: Identity[], roster: Roster | undefined, decisions: Decision[]): Enrolment {
  const match = rosterMatcher(roster);
  const students = submissions.map(
    ({ id, name, identity }): Student => ({ id, name, identity, enrolled: match({ id, name, identity }) }),
  );
  const [findSubmission, findRow] = [directory(students), rosterDirectory(roster)];
  for (const decision of decisions) {
    if (!roster || decision.roster === undefined) continue;
    const student = meantBy(decision, findSubmission);
    if (student)
      student.enrolled = decision.roster === "none" ? undefined : onlyRow(decision, decision.roster, findRow);
  }
  const present = new Set(students.map(({ enrolled }) => enrolled));
  const absent = (roster?.students ?? [])
    .filter((enrolled) => !present.has(enrolled))
    .map((enrolled): Student => ({ id: enrolled.number ?? enrolled.name, name: enrolled.name, enrolled }));
  const find = directory([...students, ...absent]);
  const strays: Decision[] = [];
  for (const decision of decisions) {
    const student = meantBy(decision, find);
    if (student?.decision)
      refuse(
        decision,
        `\`${decision.who}\` and \`${student.decision.who}\` are the same student`,
        "join the two entries",
      );
    if (student) student.decision = decision;
    else strays.push(decision);
  }
  linkPartners(students, absent, findRow);
  return { students, absent, strays };
}
