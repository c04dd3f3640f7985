export function classifyStrings(s: string): string {
  if (!s.includes("?")) return /[aeiou]{3}|[^aeiou]{5}/.test(s) ? "bad" : "good";
  const withVowel = classifyStrings(s.replace("?", "a"));
  const withConsonant = classifyStrings(s.replace("?", "b"));
  return withVowel === withConsonant ? withVowel : "mixed";
}
