// Wrong: some happy numbers need more than six steps.
export function isHappy(n: number): boolean {
  let at = n;
  for (let steps = 0; steps < 6; steps++) at = [...String(at)].reduce((sum, digit) => sum + Number(digit) ** 2, 0);
  return at === 1;
}
