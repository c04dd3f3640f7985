// Wrong: a negative quotient must be rounded towards zero, not down.
export function evalRPN(tokens: string[]): number {
  const values: number[] = [];
  for (const token of tokens) {
    const [a = 0, b = 0] = /\d/.test(token) ? [] : values.splice(-2);
    values.push({ "+": a + b, "-": a - b, "*": a * b, "/": Math.floor(a / b) }[token] ?? Number(token));
  }
  return values[0] as number;
}
