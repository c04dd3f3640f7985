import type { Family, Random } from "kata-judge";

const OPENING = "([{";
const CLOSING = ")]}";

/** With an `eagerness` of 1, every bracket opens before any closes. */
function balanced(random: Random, size: number, eagerness = random.pick([0.2, 0.5, 0.5, 0.8])): string[] {
  const brackets: string[] = [];
  const owed: string[] = [];
  for (let unopened = Math.max(1, Math.floor(size / 2)); unopened > 0; ) {
    if (owed.length > 0 && !random.bool(eagerness)) {
      brackets.push(owed.pop() as string);
      continue;
    }
    const kind = random.int(0, 2);
    brackets.push(OPENING.charAt(kind));
    owed.push(CLOSING.charAt(kind));
    unopened--;
  }
  return [...brackets, ...owed.reverse()];
}

// A random string goes wrong within its first few brackets. These are balanced, or nearly so.
export const families: Record<string, Family<{ s: string }>> = {
  balanced: (random, size) => ({ s: balanced(random, size).join("") }),
  nested: (random, size) => ({ s: balanced(random, size, 1).join("") }),
  // The count of each bracket stays right.
  swapped(random, size) {
    const brackets = balanced(random, size + (size < 100 ? 3 : 0));
    const at = random.int(0, brackets.length - 2);
    return { s: brackets.toSpliced(at, 2, ...brackets.slice(at, at + 2).reverse()).join("") };
  },
  "one-changed"(random, size) {
    const brackets = balanced(random, size, random.pick([0.5, 1]));
    const at = random.pick([0, brackets.length - 1, random.int(0, brackets.length - 1)]);
    const side = OPENING.includes(brackets[at] as string) ? OPENING : CLOSING;
    return { s: brackets.with(at, random.pick(side.replace(brackets[at] as string, ""))).join("") };
  },
  // Two strays keep the length even, which many solutions test first.
  strays(random, size) {
    const brackets = balanced(random, size - 2);
    const at = random.pick([0, brackets.length, random.int(0, brackets.length)]);
    const strays = random.string(random.pick([1, 2, 2]), random.pick([OPENING, CLOSING]));
    return { s: brackets.toSpliced(at, 0, strays).join("") };
  },
  // Two brackets some way apart close in each other's place, so each kind is still balanced by itself.
  crossed(random, size) {
    const brackets = balanced(random, Math.max(8, size), 1);
    const gap = random.pick([2, 2, 3]);
    const at = random.int(brackets.length / 2, brackets.length - 1 - gap);
    return {
      s: brackets
        .with(at, brackets[at + gap] as string)
        .with(at + gap, brackets[at] as string)
        .join(""),
    };
  },
};
