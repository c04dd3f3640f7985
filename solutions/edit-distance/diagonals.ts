export function minDistance(word1: string, word2: string): number {
  const [m, n] = [word1.length, word2.length];
  // A diagonal pairs letter i of word1 with letter i + shift of word2. Each entry is the furthest i reached on one.
  let furthest = new Int32Array(m + n + 1).fill(-1);
  const reached = (shift: number): number => furthest[m + shift] ?? -1;
  for (let edits = 0; ; edits++) {
    const next = furthest.slice();
    for (let shift = Math.max(-edits, -m); shift <= Math.min(edits, n); shift++) {
      let i = Math.min(Math.max(reached(shift) + 1, reached(shift + 1) + 1, reached(shift - 1)), m, n - shift);
      while (i < m && word1[i] === word2[i + shift]) i++;
      next[m + shift] = i;
    }
    furthest = next;
    if (reached(n - m) === m) return edits;
  }
}
