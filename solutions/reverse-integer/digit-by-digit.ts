const TENTH_OF_LIMIT = Math.trunc(2 ** 31 / 10);

export function reverse(x: number): number {
  let reversed = 0;
  for (let rest = x; rest !== 0; rest = Math.trunc(rest / 10)) {
    // The digit need not be tested: in tenth place it is at most 2, which fits.
    if (Math.abs(reversed) > TENTH_OF_LIMIT) return 0;
    reversed = reversed * 10 + (rest % 10);
  }
  return reversed;
}
