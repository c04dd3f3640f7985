import { difficultyRank, type Summary } from "../catalog.ts";
import { usualMinutes } from "../effort.ts";

const MOST_QUESTIONS = 4;

/** In a shorter interview a hard problem would leave no time to go wrong. */
const HARD_FROM_MINUTES = 60;

/**
 * Fills the time from `candidates`, which are in random order: with harder problems while they fit, on different topics
 * where it can. They come easiest first. If none fits, it is the quickest one alone.
 */
export function chooseQuestions(candidates: Summary[], minutes: number): Summary[] {
  const chosen: Summary[] = [];
  const isEasy = ({ difficulty }: Summary): boolean => difficulty === "easy";
  const repeats = ({ topics }: Summary): boolean =>
    chosen.some((one) => one.topics.some((topic) => topics.includes(topic)));
  for (let left = minutes; chosen.length < MOST_QUESTIONS; ) {
    const [next] = candidates
      .filter((one) => !chosen.includes(one) && usualMinutes(one) <= left)
      .filter(({ difficulty }) => difficulty !== "hard" || minutes >= HARD_FROM_MINUTES)
      .sort((a, b) => +isEasy(a) - +isEasy(b) || +repeats(a) - +repeats(b));
    if (!next) break;
    chosen.push(next);
    left -= usualMinutes(next);
  }
  if (chosen.length > 0) return chosen.sort((a, b) => difficultyRank(a) - difficultyRank(b));
  return candidates.toSorted((a, b) => usualMinutes(a) - usualMinutes(b)).slice(0, 1);
}
