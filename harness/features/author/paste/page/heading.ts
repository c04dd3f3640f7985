import { PROMISE } from "../constraints/promise-words.ts";
import { labelOf } from "./labels.ts";
import { plainLine } from "./markdown.ts";

export interface Heading {
  title?: string | undefined;
  difficulty?: string | undefined;
  /** The lines that are left, which are the statement. */
  lines: string[];
}

const BUTTONS =
  "solved|attempted|topics|companies|company tags|hints?|premium(?: lock icon)?|icon|description|editorial|solutions?|" +
  "submissions|question|discuss|add to list|share|run|submit|problem list|copy|[\\d.,]+[km]?";
const BUTTON_ROW = new RegExp(`^(?:(?:${BUTTONS})(?![\\d.,]) ?)+$`, "i");
const DIFFICULTY = /^(?:difficulty:? ?)?[([]?(easy|medium|hard)[)\]]? ?(.*)/i;
const NUMBERED = /^(?:(?:leetcode|problem) ?)?#?\d{1,4} ?[.:-] +(?=\S)/i;

const isButtons = (line: string): boolean => line.length < 100 && BUTTON_ROW.test(line);
const isSentence = (line: string): boolean =>
  line.length > 90 ||
  (PROMISE.test(line) && line.split(" ").length > 5) ||
  /[.:]$|^(given|you are|there (is|are)|write a)\b/i.test(line);

function difficultyOf(line: string): string | undefined {
  const [, word, rest] = DIFFICULTY.exec(line) ?? [];
  return !rest || isButtons(rest) ? word?.toLowerCase() : undefined;
}

/** Parts the title and the page's buttons from the text that comes before the first example. */
export function readHeading(marked: string[]): Heading {
  const plain = marked.map(plainLine);
  const firstSentence = plain.findIndex((line) => isSentence(line) && !labelOf(line));
  const top = plain.slice(0, firstSentence < 0 ? 1 : firstSentence);
  const level = top.findIndex(difficultyOf);
  const isName = (line: string): boolean => /\p{L}/u.test(line) && !isButtons(line) && !labelOf(line);
  const numbered = top.findLastIndex((line, at) => NUMBERED.test(line) && (level < 0 || at < level));
  const beforeLevel = top.findLastIndex((line, at) => at < level && isName(line));
  const first = top.findIndex((line, at) => isName(line) && at !== level);
  const titleAt = [numbered, beforeLevel, first].find((at) => at >= 0) ?? -1;
  const [, title, suffix] = /^(.*?)(?: [([-] ?(easy|medium|hard)[)\]]?)?$/i.exec(top[titleAt] ?? "") ?? [];
  const lines = marked.filter((_, at) => {
    const line = plain[at] as string;
    if (at <= Math.max(titleAt, level)) return false;
    return at >= top.length || !(isButtons(line) || labelOf(line)?.rest === "");
  });
  return {
    title: title?.replace(NUMBERED, "") || undefined,
    difficulty: difficultyOf(top[level] ?? "") ?? suffix?.toLowerCase(),
    lines,
  };
}
