// Wrong: a result that wraps round, as an int of Java does, can end up with the right sign.
export function reverse(x: number): number {
  let reversed = 0;
  for (let rest = x; rest !== 0; rest = Math.trunc(rest / 10)) reversed = (reversed * 10 + (rest % 10)) | 0;
  return Math.sign(reversed) === Math.sign(x) ? reversed : 0;
}
