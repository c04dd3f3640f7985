export function combinationSum2(candidates: number[], target: number): number[][] {
  candidates.sort((a, b) => a - b);
  const found = new Map<string, number[]>();
  const extend = (start: number, left: number, chosen: number[]): void => {
    if (left === 0) found.set(chosen.join(), chosen);
    for (let index = start; index < candidates.length; index++) {
      const value = candidates[index] as number;
      if (value > left) break;
      extend(index + 1, left - value, [...chosen, value]);
    }
  };
  extend(0, target, []);
  return [...found.values()];
}
