export function generateParenthesis(n: number): string[] {
  const byPairs = [[""]];
  for (let pairs = 1; pairs <= n; pairs++) {
    const balanced = byPairs.flatMap((insides, used) => {
      const rests = byPairs[pairs - 1 - used] as string[];
      return insides.flatMap((inside) => rests.map((rest) => `(${inside})${rest}`));
    });
    byPairs.push(balanced);
  }
  return byPairs[n] as string[];
}
