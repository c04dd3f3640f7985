import { distance } from "fastest-levenshtein";
import { nameKey } from "../../problem/model/problem.ts";
import { listWords } from "../../problem/model/text.ts";
import type { SpecSummary } from "./summaries.ts";

const MOST_SUGGESTED = 5;

const NAMES: ((summary: SpecSummary) => string[])[] = [
  ({ id }) => [id],
  ({ aliases }) => aliases,
  ({ title }) => [title],
];

/**
 * Those that have this id, else this alias, else this title, in any spelling. The workspace's hide the package's, so
 * several are given only when one root has several.
 */
export function knownAs(summaries: SpecSummary[], name: string): SpecSummary[] {
  const key = nameKey(name);
  for (const namesOf of key === "" ? [] : NAMES) {
    const found = summaries.filter((summary) => namesOf(summary).some((other) => nameKey(other) === key));
    if (found.length > 0) return found.filter(({ entry }) => entry.root === found[0]?.entry.root);
  }
  return [];
}

/** Help for a name that is no problem's: those with a name a few keystrokes away, or else with all its words. */
export function suggestProblems(summaries: SpecSummary[], name: string): string {
  const key = nameKey(name);
  const words = name.split(/[^\p{L}\p{N}]+/u).map(nameKey);
  const named = summaries.map((summary) => {
    const keys = NAMES.flatMap((namesOf) => namesOf(summary).map(nameKey));
    return { id: summary.id, keys, away: Math.min(...keys.map((other) => distance(key, other))) };
  });
  const nearest = Math.min(3, Math.floor(key.length / 3), ...named.map(({ away }) => away));
  const mistyped = named.filter(({ away }) => away === nearest);
  const partial = named.filter(({ keys }) => words.every((word) => keys.some((other) => other.includes(word))));
  // A number that is nearly another says nothing about the problem that was meant.
  const likely = /\p{L}/u.test(key) ? [...new Set([...mistyped, ...partial.sort((a, b) => a.away - b.away)])] : [];
  const ids = likely.slice(0, MOST_SUGGESTED).map(({ id }) => `\`${id}\``);
  return ids.length > 0 ? `did you mean ${listWords(ids, "or")}?` : "`kata list` shows the problems";
}
