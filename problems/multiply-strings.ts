import type { Family, Random } from "kata-judge";

type Input = { num1: string; num2: string };

const number = (random: Random, length: number, digits: string): string =>
  random.string(1, digits.replaceAll("0", "")) + random.string(length - 1, digits);

const eitherWay = (random: Random, a: string, b: string): Input =>
  random.bool(0.5) ? { num1: a, num2: b } : { num1: b, num2: a };

export const families: Record<string, Family<Input>> = {
  "large-carries": (random, size) => eitherWay(random, number(random, size, "9"), number(random, size, "899")),
  // The product has runs of zeros, in the middle and at the end.
  "mostly-zeros": (random, size) =>
    eitherWay(random, number(random, size, "00000125"), number(random, random.int(1, size), "00000458")),
  "by-one-digit": (random, size) => eitherWay(random, number(random, size, "0123456789"), random.string(1, "0019")),
};
