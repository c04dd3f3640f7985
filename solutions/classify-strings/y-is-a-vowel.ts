// Wrong: it counts y as a vowel.
export function classifyStrings(s: string): string {
  let shape = s.replace(/[a-z]/g, (letter) => ("aeiouy".includes(letter) ? "V" : "C"));
  const canBeBad = /[V?]{3}|[C?]{5}/.test(shape);
  for (const _ of s) shape = shape.replace("VV?", "VVC").replace("CCCC?", "CCCCV");
  if (/VVV|CCCCC/.test(shape)) return "bad";
  return canBeBad ? "mixed" : "good";
}
