// Wrong: the fraction is dropped at each division, not only at the end.
export function evalRPN(tokens: string[]): number {
  const values: number[] = [];
  for (const token of tokens) {
    const [a = 0, b = 0] = /\d/.test(token) ? [] : values.splice(-2);
    values.push({ "+": a + b, "-": a - b, "*": a * b, "/": a / b }[token] ?? Number(token));
  }
  return Math.trunc(values[0] as number);
}
