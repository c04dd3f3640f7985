// Wrong: it goes on clearing nines after the carry has been used up.
export function plusOne(digits: number[]): number[] {
  const raised = digits.findLastIndex((digit) => digit < 9);
  const result = digits.map((digit, at) => (at === raised ? digit + 1 : digit % 9));
  return raised < 0 ? [1, ...result] : result;
}
