// Wrong: it tries all vowels and all consonants, but a good word may need some of each.
export function classifyStrings(s: string): string {
  const outcomes = ["a", "b"].map((letter) => /[aeiou]{3}|[^aeiou]{5}/.test(s.replaceAll("?", letter)));
  if (outcomes.every(Boolean)) return "bad";
  return outcomes.some(Boolean) ? "mixed" : "good";
}
