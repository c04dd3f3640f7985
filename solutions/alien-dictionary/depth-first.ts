export function alienOrder(words: string[]): string {
  const rules: string[] = [];
  for (const [index, later] of words.slice(1).entries()) {
    const earlier = words[index] as string;
    const at = [...earlier].findIndex((letter, place) => letter !== later[place]);
    if (at === later.length) return "";
    if (at >= 0) rules.push(earlier.charAt(at) + later.charAt(at));
  }
  const [started, written] = [new Set<string>(), new Set<string>()];
  const write = (letter: string): boolean => {
    if (started.has(letter)) return written.has(letter);
    started.add(letter);
    if (!rules.every((rule) => rule[1] !== letter || write(rule.charAt(0)))) return false;
    written.add(letter);
    return true;
  };
  return [...words.join("")].every(write) ? [...written].join("") : "";
}
