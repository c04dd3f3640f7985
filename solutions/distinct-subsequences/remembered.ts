export function numDistinct(s: string, t: string): number {
  const known = new Int32Array(s.length * t.length).fill(-1);
  const ways = (i: number, j: number): number => {
    if (j === t.length) return 1;
    if (s.length - i < t.length - j) return 0;
    const key = i * t.length + j;
    if (known[key] === -1) known[key] = ways(i + 1, j) + (s[i] === t[j] ? ways(i + 1, j + 1) : 0);
    return known[key] as number;
  };
  return ways(0, 0);
}
