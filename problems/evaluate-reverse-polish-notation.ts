import type { Family, Random } from "kata-judge";

type Input = { tokens: string[] };

const OPERATORS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => Math.trunc(left / right),
};

/** Also false of what a division by zero gives. */
const fits = (value: number): boolean => value >= -(2 ** 31) && value < 2 ** 31;

export function valid({ tokens }: Input): true | string {
  const values: number[] = [];
  for (const token of tokens) {
    const operate = OPERATORS[token];
    if (operate && values.length < 2) return "every operator must have two operands";
    const value = operate ? operate(...(values.splice(-2) as [number, number])) : Number(token);
    if (!fits(value)) return "nothing may be divided by zero, and every result must fit in 32 bits";
    values.push(value);
  }
  return values.length === 1 || "the tokens must form one expression, with no operand left over";
}

/** `eagerness` is the chance of an operator wherever one could stand. Each is drawn from those of `signs` that are safe. */
function expression(random: Random, size: number, eagerness: number, signs: string): Input {
  const reach = random.pick([9, 200, 200]);
  const tokens: string[] = [];
  const values: number[] = [];
  for (let numbers = Math.ceil(size / 2); numbers > 0 || values.length > 1; ) {
    if (numbers > 0 && (values.length < 2 || !random.bool(eagerness))) {
      values.push(random.int(-reach, reach));
      tokens.push(String(values.at(-1)));
      numbers--;
      continue;
    }
    const operands = values.splice(-2) as [number, number];
    const resultOf = (sign: string): number => OPERATORS[sign]?.(...operands) as number;
    const sign = [random.pick(signs), "+", "-"].find((candidate) => fits(resultOf(candidate))) as string;
    values.push(resultOf(sign));
    tokens.push(sign);
  }
  return { tokens };
}

// Random tokens hardly ever form an expression.
export const families: Record<string, Family<Input>> = {
  mixed: (random, size) => expression(random, size, 0.5, "+-*/"),
  // Every number comes before any operator, which makes the deepest stack. Without division, each of them affects the answer.
  "numbers-first": (random, size) => expression(random, size, 0, random.pick(["+-", "+-*", "+-*/"])),
  // A product close to the 32-bit limit, then divided: every bit of it counts.
  "large-quotient"(random, size) {
    const signed = (low: number, high: number): string => String(random.pick([-1, 1]) * random.int(low, high));
    const factors = random.list(3, () => [signed(150, 200), "*"]).flat();
    const tokens = [signed(150, 200), ...factors, signed(1, 200), "+", signed(1, 9), "/"];
    // At larger sizes a running sum follows, which makes the longest chain of left operands.
    while (tokens.length + 2 <= size) tokens.push(signed(1, 200), random.pick("+-"));
    return { tokens };
  },
  divisions: (random, size) => expression(random, size, 0.8, "+-*//"),
};
