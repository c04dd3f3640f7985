// Wrong: when every digit is 9, the result needs one digit more.
export function plusOne(digits: number[]): number[] {
  for (let at = digits.length - 1; at >= 0; at--) {
    digits[at] = ((digits[at] as number) + 1) % 10;
    if (digits[at] !== 0) break;
  }
  return digits;
}
