// Wrong: the letters that a piece gains by stretching may stretch it again.
export function partitionLabels(s: string): number[] {
  if (s === "") return [];
  const inside = [...s.slice(0, s.lastIndexOf(s.charAt(0)) + 1)];
  const length = Math.max(...inside.map((letter) => s.lastIndexOf(letter))) + 1;
  return [length, ...partitionLabels(s.slice(length))];
}
