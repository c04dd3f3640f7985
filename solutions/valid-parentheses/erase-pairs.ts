export function isValid(s: string): boolean {
  let rest = s;
  for (let before = ""; rest !== before; ) {
    before = rest;
    rest = rest.replace(/\(\)|\[\]|\{\}/g, "");
  }
  return rest === "";
}
