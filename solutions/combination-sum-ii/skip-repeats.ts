export function combinationSum2(candidates: number[], target: number): number[][] {
  candidates.sort((a, b) => a - b);
  const found: number[][] = [];
  const chosen: number[] = [];
  const extend = (start: number, left: number): void => {
    if (left === 0) found.push([...chosen]);
    for (let index = start; index < candidates.length; index++) {
      const value = candidates[index] as number;
      if (value > left) break;
      if (index > start && value === candidates[index - 1]) continue;
      chosen.push(value);
      extend(index + 1, left - value);
      chosen.pop();
    }
  };
  extend(0, target);
  return found;
}
