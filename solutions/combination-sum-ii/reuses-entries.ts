// Wrong: it recurses from the same index, so one entry can be used many times.
export function combinationSum2(candidates: number[], target: number): number[][] {
  candidates.sort((a, b) => a - b);
  const found: number[][] = [];
  const extend = (start: number, left: number, chosen: number[]): void => {
    if (left === 0) found.push(chosen);
    for (let index = start; index < candidates.length; index++) {
      const value = candidates[index] as number;
      if (value > left) break;
      if (index === start || value !== candidates[index - 1]) extend(index, left - value, [...chosen, value]);
    }
  };
  extend(0, target, []);
  return found;
}
