export function partitionLabels(s: string): number[] {
  const lengths: number[] = [];
  let start = 0;
  for (let cut = 1; cut <= s.length; cut++) {
    if ([...s.slice(start, cut)].some((letter) => s.includes(letter, cut))) continue;
    lengths.push(cut - start);
    start = cut;
  }
  return lengths;
}
