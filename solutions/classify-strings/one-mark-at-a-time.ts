// Wrong: it sees a question mark that is trapped by its neighbours, but not one that is trapped by another forced mark.
export function classifyStrings(s: string): string {
  const shape = s.replace(/[a-z]/g, (letter) => ("aeiou".includes(letter) ? "V" : "C"));
  if (/VVV|CCCCC|VV\?CCCC|CCCC\?VV/.test(shape)) return "bad";
  return /[V?]{3}|[C?]{5}/.test(shape) ? "mixed" : "good";
}
