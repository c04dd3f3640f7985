export function partitionLabels(s: string): number[] {
  const last = new Map<string, number>();
  for (let at = 0; at < s.length; at++) last.set(s.charAt(at), at);
  const lengths: number[] = [];
  let [start, end] = [0, 0];
  for (let at = 0; at < s.length; at++) {
    end = Math.max(end, last.get(s.charAt(at)) as number);
    if (at === end) {
      lengths.push(end - start + 1);
      start = at + 1;
    }
  }
  return lengths;
}
