import type { Family, Random } from "kata-judge";

const MOST = 2 ** 31 - 1;
/** One more digit, and a run of ones has too many readings. */
const LONGEST_RUN = 45;

const isPair = (s: string, at: number): boolean => Number(s.slice(at, at + 2)) >= 10 && s.slice(at, at + 2) <= "26";

/** Whether the counts fit from whichever end a solution works. */
function fits(s: string): boolean {
  return [true, false].every((isForward) => {
    let [before, ways] = [0, 1];
    for (let read = 0; read < s.length && ways <= MOST; read++) {
      const at = isForward ? read : s.length - 1 - read;
      const joins = read > 0 && isPair(s, isForward ? at - 1 : at);
      [before, ways] = [ways, (s[at] === "0" ? 0 : ways) + (joins ? before : 0)];
    }
    return ways <= MOST;
  });
}

export const valid = ({ s }: { s: string }): true | string =>
  fits(s) || "the count for s, or for a prefix or suffix of it, does not fit in 32 bits";

function encoded(random: Random, size: number): string {
  const codes = random.pick([undefined, [1, 2, 10, 20], [1, 2, 6, 7, 9, 10, 20, 26]]);
  let s = "";
  while (s.length < size) s += codes ? random.pick(codes) : random.int(1, 26);
  return s.slice(0, size);
}

/** Very many readings, each of which has far to go after its last choice. */
function branching(random: Random, size: number): string {
  const run = Math.min(size, LONGEST_RUN - random.int(0, 2));
  const s = random.string(Math.max(0, run - 1), "12") + random.string(size, "3456");
  return s.slice(0, size);
}

// A long random string nearly always has a zero that no letter can take.
export const families: Record<string, Family<{ s: string }>> = {
  encoded: (random, size) => ({ s: encoded(random, size) }),
  "one-more-zero"(random, size) {
    const s = encoded(random, size);
    const at = random.pick([0, size - 1, random.int(0, size - 1)]);
    return { s: `${s.slice(0, at)}0${s.slice(at + 1)}` };
  },
  "most-ways": (random, size) => ({ s: branching(random, size) }),
  // A search has to remember its failures too.
  "dead-end": (random, size) => ({ s: `${branching(random, size - 1)}0` }),
};
