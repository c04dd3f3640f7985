import type { Family, Random } from "kata-judge";

type Terms = { l1: number[]; l2: number[] };

const eitherWay = (random: Random, one: number[], other: number[]): Terms =>
  random.bool() ? { l1: one, l2: other } : { l1: other, l2: one };

// A carry between random digits dies out within a few columns.
export const families: Record<string, Family<Terms>> = {
  "carry-through-both"(random, size) {
    const digits = random.list(size, () => random.int(1, 8));
    const rest = digits.map((digit) => 9 - digit);
    return eitherWay(random, digits, rest.with(0, (rest[0] as number) + random.pick([0, 1, 1])));
  },
  "carry-through-the-longer"(random, size) {
    const nines = random.list(size, () => 9).with(random.int(0, size - 1), random.pick([1, 8, 9, 9]));
    const short = random.list(random.int(1, Math.ceil(size / 2)), () => random.int(1, 9));
    return eitherWay(random, nines, short);
  },
  "mostly-zeros"(random, size) {
    const sparse = (length: number): number[] =>
      random.list(length, (place) => (place === length - 1 || random.bool(0.1) ? random.pick([1, 5]) : 0));
    return eitherWay(random, sparse(size), random.pick([[0], sparse(size), sparse(random.int(1, size))]));
  },
};
