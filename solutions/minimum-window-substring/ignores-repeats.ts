// Wrong: it asks for one copy of each letter of `t`, however many there are.
export function minWindow(s: string, t: string): string {
  const wanted = new Set(t);
  const lastSeen = new Map<string, number>();
  let best = "";
  for (const [end, letter] of [...s].entries()) {
    if (wanted.has(letter)) lastSeen.set(letter, end);
    if (lastSeen.size < wanted.size) continue;
    const run = s.slice(Math.min(...lastSeen.values()), end + 1);
    if (!best || run.length < best.length) best = run;
  }
  return best;
}
