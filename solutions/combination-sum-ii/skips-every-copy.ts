// Wrong: it drops equal entries at the start, though a way may use several of them.
export function combinationSum2(candidates: number[], target: number): number[][] {
  if (target <= 0) return target === 0 ? [[]] : [];
  const values = [...new Set(candidates)];
  return values.flatMap((value, index) =>
    combinationSum2(values.slice(index + 1), target - value).map((way) => [value, ...way]),
  );
}
