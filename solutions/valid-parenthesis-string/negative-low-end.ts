// Wrong: the lowest count goes below 0, which saves up closings for brackets that have not opened yet.
export function checkValidString(s: string): boolean {
  let [fewestOpen, mostOpen] = [0, 0];
  for (const char of s) {
    fewestOpen += char === "(" ? 1 : -1;
    mostOpen += char === ")" ? -1 : 1;
    if (mostOpen < 0) return false;
  }
  return fewestOpen <= 0;
}
