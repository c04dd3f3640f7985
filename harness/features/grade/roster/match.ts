import { nameKey } from "../../../problem/model/problem.ts";
import type { Identity } from "../intake/download.ts";
import type { Enrolled, Roster } from "./roster.ts";

/** `Doe, Jane`, `jane-doe` and `doejane` have a key in common, and so do `José` and `Jose`. */
function personKeys(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  const words = plain
    .split(/[\s,_.-]+/)
    .map(nameKey)
    .filter(Boolean);
  const turned =
    words.length > 6 ? [words] : words.map((_, start) => [...words.slice(start), ...words.slice(0, start)]);
  return [...new Set(turned.map((order) => order.join("")))];
}

const exactKey = (text: string): string => text.normalize().trim().toLowerCase();

/** Finds people by what a teacher or a folder calls them: an id, a login or an address first, and then a name. */
export function directoryOf<T>(
  people: T[],
  describe: (person: T) => { ids: (string | undefined)[]; names: (string | undefined)[] },
): (called: string) => T[] {
  const [byId, byName] = [new Map<string, Set<T>>(), new Map<string, Set<T>>()];
  const add = (index: Map<string, Set<T>>, key: string, person: T): unknown =>
    index.set(key, (index.get(key) ?? new Set()).add(person));
  for (const person of people) {
    const { ids, names } = describe(person);
    for (const id of ids) for (const form of id ? [id, id.replace(/@.*/, "")] : []) add(byId, exactKey(form), person);
    for (const key of names.flatMap((name) => personKeys(name ?? ""))) add(byName, key, person);
  }
  return (called) => [
    ...(byId.get(exactKey(called)) ??
      personKeys(called)
        .map((key) => byName.get(key))
        .find(Boolean) ??
      []),
  ];
}

export function rosterDirectory(roster: Roster | undefined): (called: string) => Enrolled[] {
  return directoryOf(roster?.students ?? [], ({ number, aliases, name }) => ({
    ids: [number, ...aliases],
    names: [name],
  }));
}

/** The one student of the roster whose work a submission is. */
export function rosterMatcher(roster: Roster | undefined): (who: Identity) => Enrolled | undefined {
  const byNumber = new Map(roster?.students.map((student) => [student.number, student]));
  const find = rosterDirectory(roster);
  return ({ id, name, identity }) => {
    // The same names under other numbers are another assignment's worksheet, which must not get these marks.
    if (identity && identity.lms === roster?.lms) return byNumber.get(identity.number);
    const [found, other] = [id, name ?? id].map(find).find(({ length }) => length > 0) ?? [];
    return other ? undefined : found;
  };
}
