// Wrong: it counts each character over the whole list, so separate runs are merged.
export function compress(chars: string[]): number {
  const counts = new Map<string, number>();
  for (const char of chars) counts.set(char, (counts.get(char) ?? 0) + 1);
  const short = [...counts].map(([char, count]) => (count > 1 ? char + count : char)).join("");
  chars.splice(0, short.length, ...short);
  return short.length;
}
