// Wrong: a closing bracket that matches nothing is passed over.
export function isValid(s: string): boolean {
  const open: string[] = [];
  for (const bracket of s) {
    if ("([{".includes(bracket)) open.push(bracket);
    else if (["()", "[]", "{}"].includes(open.at(-1) + bracket)) open.pop();
  }
  return open.length === 0;
}
