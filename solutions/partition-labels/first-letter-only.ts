// Wrong: letters inside the piece may occur later than its first letter does.
export function partitionLabels(s: string): number[] {
  if (s === "") return [];
  const length = s.lastIndexOf(s.charAt(0)) + 1;
  return [length, ...partitionLabels(s.slice(length))];
}
