export function threeSum(nums: number[]): number[][] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const values = [...counts.keys()].sort((a, b) => a - b);
  const hasEnough = (triple: number[]): boolean =>
    triple.every((value) => triple.filter((other) => other === value).length <= (counts.get(value) ?? 0));
  const triples: number[][] = [];
  for (const [first, least] of values.entries()) {
    for (let second = first; second < values.length; second++) {
      const middle = values[second] as number;
      const most = 0 - least - middle;
      if (most < middle) break;
      if (counts.has(most) && hasEnough([least, middle, most])) triples.push([least, middle, most]);
    }
  }
  return triples;
}
