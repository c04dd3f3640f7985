// Wrong: a closing bracket takes a star while a real bracket is open, and that bracket may find no other partner.
export function checkValidString(s: string): boolean {
  const open: number[] = [];
  const stars: number[] = [];
  for (const [at, char] of [...s].entries()) {
    if (char === "(") open.push(at);
    else if (char === "*") stars.push(at);
    else if ((stars.pop() ?? open.pop()) === undefined) return false;
  }
  return open.reverse().every((at) => (stars.pop() ?? -1) > at);
}
