// Wrong: 7 has one digit and is happy too.
export function isHappy(n: number): boolean {
  let at = n;
  while (at > 9) at = [...String(at)].reduce((sum, digit) => sum + Number(digit) ** 2, 0);
  return at === 1;
}
