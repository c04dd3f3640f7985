import type { Family, Random } from "kata-judge";

type Input = { s: string; p: string };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function someItems(random: Random, size: number, letters: string): string[] {
  const [starChance, dotChance] = [random.pick([0.2, 0.5, 0.8]), random.pick([0, 0.2, 0.5])];
  const items: string[] = [];
  for (let room = size; room > 0; ) {
    const star = room > 1 && random.bool(starChance) ? "*" : "";
    items.push((random.bool(dotChance) ? "." : random.string(1, letters)) + star);
    room -= 1 + star.length;
  }
  return items;
}

function matching(random: Random, size: number): Input {
  const letters = random.pick(["ab", "abc", LETTERS]);
  const items = someItems(random, size, letters);
  const pieces = items.map((item) =>
    random.string(item.endsWith("*") ? random.int(0, 3) : 1, item[0] === "." ? letters : item.charAt(0)),
  );
  return { s: pieces.join(""), p: items.join("") };
}

// A random pattern fails on a random text within a letter or two.
export const families: Record<string, Family<Input>> = {
  matching,
  "one-letter-off"(random, size) {
    const { s, p } = matching(random, size);
    const at = random.pick([0, s.length, random.int(0, s.length)]);
    return { s: s.slice(0, at) + random.pick(["", "a", "b"]) + s.slice(at + random.int(0, 1)), p };
  },
  "two-letters": (random, size) => ({
    s: random.string(random.int(1, Math.min(size, 6)), "ab"),
    p: someItems(random, random.int(1, Math.min(size + 2, 12)), "ab").join(""),
  }),
  // Stars that can share out the same letters in very many ways, before an item that decides.
  "many-stars"(random, size) {
    const stars = random.list((size - 1) >> 1, () => random.pick(["a*", "a*", ".*"])).join("");
    return { s: "a".repeat(size - 1) + random.pick(["a", "b"]), p: stars + random.pick(["b", "c", "."]) };
  },
};
