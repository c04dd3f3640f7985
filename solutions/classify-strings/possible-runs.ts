export function classifyStrings(s: string): string {
  // A run of vowels counts up from zero, and a run of consonants down.
  let runs = new Set([0]);
  let canBeBad = false;
  for (const letter of s) {
    const isVowel = "aeiou".includes(letter);
    const next = new Set<number>();
    for (const run of runs) {
      if (isVowel || letter === "?") next.add(Math.max(run, 0) + 1);
      if (!isVowel) next.add(Math.min(run, 0) - 1);
    }
    if (next.delete(3)) canBeBad = true;
    if (next.delete(-5)) canBeBad = true;
    runs = next;
  }
  if (runs.size === 0) return "bad";
  return canBeBad ? "mixed" : "good";
}
