export function alienOrder(words: string[]): string {
  const waitsFor = new Map([...new Set(words.join(""))].map((letter) => [letter, new Set<string>()]));
  for (let index = 1; index < words.length; index++) {
    const [earlier, later] = [words[index - 1] as string, words[index] as string];
    if (later.startsWith(earlier)) continue;
    if (earlier.startsWith(later)) return "";
    let at = 0;
    while (earlier[at] === later[at]) at++;
    waitsFor.get(later.charAt(at))?.add(earlier.charAt(at));
  }
  // The order is its own queue: the loop also reaches the letters that it adds.
  const order = [...waitsFor].filter(([, others]) => others.size === 0).map(([letter]) => letter);
  for (const taken of order) {
    for (const [letter, others] of waitsFor) if (others.delete(taken) && others.size === 0) order.push(letter);
  }
  return order.length === waitsFor.size ? order.join("") : "";
}
