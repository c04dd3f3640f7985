export function checkValidString(s: string): boolean {
  const open: number[] = [];
  const stars: number[] = [];
  for (const [at, char] of [...s].entries()) {
    if (char === "(") open.push(at);
    else if (char === "*") stars.push(at);
    else if ((open.pop() ?? stars.pop()) === undefined) return false;
  }
  // Each bracket that is still open needs a star to its right.
  return open.reverse().every((at) => (stars.pop() ?? -1) > at);
}
