// Wrong: it cuts at any letter's last occurrence, though an earlier letter may still be to come.
export function partitionLabels(s: string): number[] {
  const lengths: number[] = [];
  let start = 0;
  for (let at = 0; at < s.length; at++) {
    if (s.lastIndexOf(s.charAt(at)) > at) continue;
    lengths.push(at - start + 1);
    start = at + 1;
  }
  return lengths;
}
