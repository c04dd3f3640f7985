import { nameKey } from "../../problem/model/problem.ts";
import { knownAs } from "./problem-names.ts";
import type { SpecSummary } from "./summaries.ts";

/** The problems that the name of a file or folder could stand for. */
export interface NameClues {
  named: SpecSummary[];
  /** By a number alone, which may as well be the place of an exercise in a course. */
  numbered: SpecSummary[];
}

/** As in `0015-3sum`, `15.3sum`, `LC15_ThreeSum` and `p15`. */
const NUMBERED = /^[\W_]*(?:leetcode|problem|solution|lc|no|[pqs])?[\W_]*0*(\d+)(.*)$/i;
const COPY_OR_ROLE = /(?: \(\d+\)| copy|[-_. ]?solution)$/i;

function spelledAs(summaries: SpecSummary[], name: string): SpecSummary[] {
  if (!/\p{L}/u.test(name)) return [];
  const known = knownAs(summaries, name);
  return known.length > 0 ? known : summaries.filter(({ defines }) => defines && nameKey(defines) === nameKey(name));
}

/** `name` has no extension. */
export function cluesIn(summaries: SpecSummary[], name: string): NameClues {
  const bare = name.replace(COPY_OR_ROLE, "");
  const whole = [name, bare].map((one) => spelledAs(summaries, one)).find(({ length }) => length > 0);
  if (whole) return { named: whole, numbered: [] };
  const [, number = "", words = ""] = NUMBERED.exec(bare) ?? [];
  const numbered = knownAs(summaries, number);
  const worded = spelledAs(summaries, words);
  const both = worded.filter((summary) => numbered.includes(summary));
  return { named: both.length > 0 ? both : worded, numbered };
}
