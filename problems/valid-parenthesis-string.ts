import type { Family, Random } from "kata-judge";

/** A balanced string in which some brackets of the kinds in `hidden` have become stars. */
function starred(random: Random, size: number, hidden: string): string {
  const [rise, share] = [random.pick([0.5, 0.7, 1]), random.pick([0.05, 0.3, 0.8])];
  let open = 0;
  const brackets = random.list(size - (size % 2), (at) => {
    const opens = open === 0 || (open < size - 1 - at && random.bool(rise));
    open += opens ? 1 : -1;
    return opens ? "(" : ")";
  });
  const letters = brackets.map((bracket) => (hidden.includes(bracket) && random.bool(share) ? "*" : bracket));
  return letters.join("") || "*";
}

export const families: Record<string, Family<{ s: string }>> = {
  balanced: (random, size) => ({ s: starred(random, size, random.pick(["(", ")", "()"])) }),
  // Every star is needed already, so one more bracket is one too many.
  "one-too-many"(random, size) {
    const hidden = random.pick(["(", ")"]);
    const s = starred(random, Math.max(1, size - 1), hidden);
    const at = random.int(0, s.length);
    return { s: s.slice(0, at) + (hidden === "(" ? ")" : "(") + s.slice(at) };
  },
  // There are stars to spare, but on the wrong side of the bracket that needs one.
  "stars-out-of-reach"(random, size) {
    const part = (hidden: string): string => starred(random, Math.max(1, (size - 1) >> 1), hidden);
    return { s: random.bool(0.5) ? `${part("()")}(${part(")")}` : `${part("(")})${part("()")}` };
  },
  // Trying every choice fails only at the far end, from whichever end it starts.
  "late-failure"(random, size) {
    const stars = "*".repeat(Math.max(0, size - 3));
    return { s: random.pick([`${stars}(()`, `())${stars}`, `${stars}(()`]) };
  },
};
