// Wrong: it objects to a word that comes before its own prefix only when they are the first two words.
export function alienOrder(words: string[]): string {
  const [first = "", second = first] = words;
  if (first !== second && first.startsWith(second)) return "";
  const rules = words.slice(1).flatMap((later, index) => {
    const earlier = words[index] as string;
    const at = [...earlier].findIndex((letter, place) => letter !== later[place]);
    return at >= 0 && at < later.length ? [earlier.charAt(at) + later.charAt(at)] : [];
  });
  const left = new Set(words.join(""));
  let order = "";
  while (left.size > 0) {
    const next = [...left].find((letter) => !rules.some((rule) => rule[1] === letter && left.has(rule.charAt(0))));
    if (!next) return "";
    left.delete(next);
    order += next;
  }
  return order;
}
