import type { Family, Random } from "kata-judge";

type Input = { nums: number[] };

const LARGEST = 30;
const LARGEST_PRODUCT = 2 ** 31 - 1;

const fits = (product: number): boolean => product >= -LARGEST_PRODUCT - 1 && product <= LARGEST_PRODUCT;

/** The products of the first 0, 1, 2... values. */
function runningProducts(values: number[]): number[] {
  const products = [1];
  for (const value of values) products.push((products.at(-1) as number) * value);
  return products;
}

export function valid({ nums }: Input): true | string {
  const prefixes = runningProducts(nums);
  const suffixes = runningProducts(nums.toReversed()).reverse();
  if (!prefixes.every(fits) || !suffixes.every(fits)) return "every prefix and suffix product must fit in 32 bits";
  const answersFit = nums.every((_, index) => fits((prefixes[index] as number) * (suffixes[index + 1] as number)));
  return answersFit || "every answer must fit in 32 bits";
}

/** A long list fits only if nearly all of it is 1 or -1. The other factors take the product close to the limit. */
function nearTheLimit(random: Random, size: number, zeros: number): Input {
  const values = random.list(zeros, () => 0);
  for (let room = LARGEST_PRODUCT; values.length < Math.max(2, size); ) {
    const factor = room < 2 ? 1 : room <= LARGEST ? room : random.int(2, LARGEST);
    room = Math.floor(room / factor);
    values.push(random.bool() ? factor : -factor);
  }
  return { nums: random.shuffle(values) };
}

export const families: Record<string, Family<Input>> = {
  "no-zero": (random, size) => nearTheLimit(random, size, 0),
  "one-zero": (random, size) => nearTheLimit(random, size, 1),
  "two-zeros": (random, size) => nearTheLimit(random, size, 2),
};
