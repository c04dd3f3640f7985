export function isMatch(s: string, p: string): boolean {
  // How many letters the items so far can have taken.
  let reached = new Set([0]);
  for (let j = 0; j < p.length; j++) {
    const isStarred = p[j + 1] === "*";
    // A set's loop also visits what is added while it runs, so a starred item goes on from its own results.
    const next = isStarred ? reached : new Set<number>();
    for (const at of reached) if (at < s.length && (p[j] === "." || p[j] === s[at])) next.add(at + 1);
    reached = next;
    if (isStarred) j++;
  }
  return reached.has(s.length);
}
