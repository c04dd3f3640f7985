import type { Family, Random } from "kata-judge";

type Input = { hand: number[]; groupSize: number };

const MOST = 10 ** 9;

/** Straights one after another, which may coincide, overlap or lie far apart. */
function straights(random: Random, size: number, groupSize?: number): Input {
  const length = Math.min(size, groupSize ?? random.pick([2, 3, 4, 5, random.int(1, size), Math.ceil(size ** 0.5)]));
  const count = Math.floor(size / length);
  const spread = random.pick([1, length, size, size, MOST - length]);
  const lowest = random.pick([0, 7, MOST + 1 - length - spread]);
  const starts = random.list(count, () => Math.min(MOST + 1 - length, lowest + random.int(0, spread)));
  return { hand: starts.flatMap((start) => random.list(length, (step) => start + step)), groupSize: length };
}

function dealt(random: Random, { hand, groupSize }: Input): Input {
  return { hand: random.shuffle(hand), groupSize };
}

// A random hand almost never works, and its size is seldom even a multiple of the group's.
export const families: Record<string, Family<Input>> = {
  straights: (random, size) => dealt(random, straights(random, size)),
  "many-pairs": (random, size) => dealt(random, straights(random, size, 2)),
  "one-card-off"(random, size) {
    const { hand, groupSize } = straights(random, size);
    const at = random.int(0, hand.length - 1);
    const card = random.pick([(hand[at] as number) + random.pick([-1, 1, groupSize]), random.pick(hand)]);
    return dealt(random, { hand: hand.with(at, Math.abs(card)), groupSize });
  },
  // The sum stays the same, and so do the counts of the remainders by the group's size.
  "two-cards-off"(random, size) {
    const { hand, groupSize } = straights(random, size);
    const [up, down] = [random.int(0, hand.length - 1), random.int(0, hand.length - 1)];
    hand[up] = (hand[up] as number) + groupSize;
    hand[down] = Math.abs((hand[down] as number) - groupSize);
    return dealt(random, { hand, groupSize });
  },
};
