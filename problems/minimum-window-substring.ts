import type { Family, Random } from "kata-judge";

type Input = { s: string; t: string };

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export function valid({ s, t }: Input): true | string {
  const lacking = new Int32Array(128);
  for (let index = 0; index < t.length; index++) (lacking[t.charCodeAt(index)] as number)++;
  let shortest = Infinity;
  let starts: number[] = [];
  for (let start = 0, end = 0, missing = t.length; end < s.length; end++) {
    if ((lacking[s.charCodeAt(end)] as number)-- > 0) missing--;
    for (; missing === 0; start++) {
      if (end - start + 1 < shortest) [shortest, starts] = [end - start + 1, []];
      if (end - start + 1 === shortest) starts.push(start);
      if (++(lacking[s.charCodeAt(start)] as number) > 0) missing++;
    }
  }
  const first = starts[0] ?? 0;
  const readsTheSame = (start: number): boolean =>
    s.slice(start, start + shortest) === s.slice(first, first + shortest);
  return starts.every(readsTheSame) || "the shortest runs that cover t must all read the same";
}

const someLetters = (random: Random): string => random.pick([LETTERS, "aAzZ", "abc"]);

// A random `t` is seldom covered, and when it is, there is often a tie.
export const families: Record<string, Family<Input>> = {
  // `t` is taken from one stretch, so that it is covered. At full size it has hundreds of each letter.
  "taken-from-s"(random, size) {
    const s = random.string(size, someLetters(random));
    const length = random.int(Math.ceil(size / 4), Math.ceil(size / 2));
    const start = random.pick([0, size - length, random.int(0, size - length)]);
    const taken = random
      .shuffle([...s.slice(start, start + length)])
      .slice(0, random.pick([length, Math.ceil(length * 0.7)]));
    return { s, t: taken.join("") };
  },
  // All of `s` is needed, or even that is one letter short.
  "all-or-nothing"(random, size) {
    const letters = someLetters(random);
    const s = random.string(size, letters);
    return { s, t: random.shuffle([...s.slice(1), random.pick([s.charAt(0), random.pick(letters)])]).join("") };
  },
  // A scan from nearly any start has far to go.
  "rare-letters"(random, size) {
    const text = [...random.string(size, "abc")];
    for (const letter of "YZ") text[random.int(Math.floor(size * 0.7), size - 1)] = letter;
    return { s: text.join(""), t: random.shuffle([..."YZ", ...random.string(random.int(0, 3), "abc")]).join("") };
  },
  "short-t"(random, size) {
    const letters = someLetters(random);
    return { s: random.string(size, letters), t: random.string(random.int(1, Math.ceil(Math.sqrt(size))), letters) };
  },
};
