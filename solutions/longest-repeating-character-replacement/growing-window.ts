export function characterReplacement(s: string, k: number): number {
  const counts = new Map<string, number>();
  const add = (letter: string, change: number): number => {
    const count = (counts.get(letter) ?? 0) + change;
    counts.set(letter, count);
    return count;
  };
  let start = 0;
  // The highest count so far. It need not fall, since only a higher one can give a longer run.
  let most = 0;
  for (let end = 0; end < s.length; end++) {
    most = Math.max(most, add(s.charAt(end), 1));
    if (end - start + 1 > most + k) add(s.charAt(start++), -1);
  }
  return s.length - start;
}
