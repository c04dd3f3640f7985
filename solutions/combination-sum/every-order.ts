// Wrong: each step picks from all the candidates, so a way comes back once for every order of its numbers.
export function combinationSum(candidates: number[], target: number): number[][] {
  if (target <= 0) return target === 0 ? [[]] : [];
  return candidates.flatMap((value) => combinationSum(candidates, target - value).map((way) => [value, ...way]));
}
