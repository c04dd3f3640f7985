// Wrong: a repeated rule is counted twice but stored once, so its letter never stops waiting.
export function alienOrder(words: string[]): string {
  const missing = new Map([...words.join("")].map((letter) => [letter, 0]));
  const rules = new Set<string>();
  for (const [index, later] of words.slice(1).entries()) {
    const earlier = words[index] as string;
    const at = [...earlier].findIndex((letter, place) => letter !== later[place]);
    if (at === later.length) return "";
    if (at < 0) continue;
    rules.add(earlier.charAt(at) + later.charAt(at));
    missing.set(later.charAt(at), (missing.get(later.charAt(at)) ?? 0) + 1);
  }
  const order = [...missing.keys()].filter((letter) => missing.get(letter) === 0);
  for (const taken of order) {
    for (const [letter, count] of missing) {
      if (!rules.has(taken + letter)) continue;
      missing.set(letter, count - 1);
      if (count === 1) order.push(letter);
    }
  }
  return order.length === missing.size ? order.join("") : "";
}
