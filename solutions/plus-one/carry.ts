export function plusOne(digits: number[]): number[] {
  for (let at = digits.length - 1; at >= 0; at--) {
    const digit = digits[at] as number;
    if (digit < 9) {
      digits[at] = digit + 1;
      return digits;
    }
    digits[at] = 0;
  }
  return [1, ...digits];
}
