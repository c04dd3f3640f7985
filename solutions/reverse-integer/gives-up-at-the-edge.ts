// Wrong: a result of exactly a tenth of the limit still has room for its last digit.
export function reverse(x: number): number {
  let reversed = 0;
  for (let rest = x; rest !== 0; rest = Math.trunc(rest / 10)) {
    if (Math.abs(reversed) >= Math.trunc(2 ** 31 / 10)) return 0;
    reversed = reversed * 10 + (rest % 10);
  }
  return reversed;
}
