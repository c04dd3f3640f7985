export function isInterleave(s1: string, s2: string, s3: string): boolean {
  // How many of the letters read so far can have come from s1.
  let splits = new Set([0]);
  for (let at = 0; at < s3.length; at++) {
    const next = new Set<number>();
    for (const taken of splits) {
      if (s1[taken] === s3[at]) next.add(taken + 1);
      if (s2[at - taken] === s3[at]) next.add(taken);
    }
    splits = next;
  }
  return s1.length + s2.length === s3.length && splits.size > 0;
}
