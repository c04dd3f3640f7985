export function reverse(x: number): number {
  const reversed = Math.sign(x) * Number([...String(Math.abs(x))].reverse().join(""));
  return reversed < -(2 ** 31) || reversed >= 2 ** 31 ? 0 : reversed;
}
