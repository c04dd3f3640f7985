// Wrong: it never looks at what is left on the stack, and an even length does not rule that out.
export function isValid(s: string): boolean {
  if (s.length % 2 === 1) return false;
  const open: number[] = [];
  for (const bracket of s) {
    if ("([{".includes(bracket)) open.push("([{".indexOf(bracket));
    else if (open.pop() !== ")]}".indexOf(bracket)) return false;
  }
  return true;
}
