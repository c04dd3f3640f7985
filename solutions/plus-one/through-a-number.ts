// Wrong: a number holds only about 15 digits exactly.
export function plusOne(digits: number[]): number[] {
  return [...String(Number(digits.join("")) + 1)].map(Number);
}
