import type { Family, Random } from "kata-judge";

/** Shares the alphabet out among pieces, and has `write` make each from its own letters. */
function pieces(random: Random, size: number, write: (letters: string[], length: number) => string): { s: string } {
  const letters = random.shuffle([..."abcdefghijklmnopqrstuvwxyz"]);
  const count = random.int(1, Math.min(size, random.pick([4, 26])));
  const [share, longest] = [Math.floor(26 / count), Math.floor(size / count)];
  const written = random.list(count, (at) =>
    write(letters.slice(at * share, (at + 1) * share), random.int(Math.ceil(longest / 2), longest)),
  );
  return { s: written.join("") };
}

// A long random string is a single piece.
export const families: Record<string, Family<{ s: string }>> = {
  "many-pieces": (random, size) => pieces(random, size, (letters, length) => random.string(length, letters.join(""))),
  // Each letter overlaps only with its neighbours, so a piece is stretched again and again.
  chains: (random, size) =>
    pieces(random, size, (letters, length) => {
      const stride = Math.max(2, length / letters.length);
      const link = (at: number): number => Math.min(letters.length - 1, Math.floor(at / stride) + random.int(0, 1));
      return random.list(length, (at) => letters[link(at)]).join("");
    }),
  // One chain in which every link is needed, as in abacbdcd.
  "longest-chain"(random, size) {
    const letters = random.shuffle([..."abcdefghijklmnopqrstuvwxyz"]).slice(0, Math.max(1, size >> 1));
    const links = letters.map((letter, at) => letter + (letters[at - 1] ?? ""));
    return { s: links.join("") + letters.at(-1) };
  },
  // The last letter joins pieces that would otherwise be apart.
  "late-return"(random, size) {
    const { s } = pieces(random, size, (letters, length) => random.string(length, letters.join("")));
    return { s: s.slice(0, -1) + random.pick([...s]) };
  },
};
