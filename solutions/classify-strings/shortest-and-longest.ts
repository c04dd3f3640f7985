export function classifyStrings(s: string): string {
  const shortest = { vowels: 0, consonants: 0 };
  const longest = { vowels: 0, consonants: 0 };
  let canBeBad = false;
  for (const letter of s) {
    const isVowel = "aeiou".includes(letter);
    const isConsonant = !isVowel && letter !== "?";
    // A question mark breaks both runs, unless one of its two choices would make the word bad.
    const mustBeVowel = isVowel || (!isConsonant && shortest.consonants === 4);
    const mustBeConsonant = isConsonant || (!isVowel && shortest.vowels === 2);
    shortest.vowels = mustBeVowel ? shortest.vowels + 1 : 0;
    shortest.consonants = mustBeConsonant ? shortest.consonants + 1 : 0;
    if (shortest.vowels === 3 || shortest.consonants === 5) return "bad";
    longest.vowels = isConsonant ? 0 : longest.vowels + 1;
    longest.consonants = isVowel ? 0 : longest.consonants + 1;
    canBeBad ||= longest.vowels === 3 || longest.consonants === 5;
  }
  return canBeBad ? "mixed" : "good";
}
