// Wrong: it divides in a 32-bit float, which holds only 24 bits of a large number.
export function evalRPN(tokens: string[]): number {
  const values: number[] = [];
  for (const token of tokens) {
    const [a = 0, b = 0] = /\d/.test(token) ? [] : values.splice(-2);
    const quotient = Math.trunc(Math.fround(Math.fround(a) / b));
    values.push({ "+": a + b, "-": a - b, "*": a * b, "/": quotient }[token] ?? Number(token));
  }
  return values[0] as number;
}
