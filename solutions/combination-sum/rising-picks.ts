export function combinationSum(candidates: number[], target: number): number[][] {
  candidates.sort((a, b) => a - b);
  const found: number[][] = [];
  const chosen: number[] = [];
  const extend = (start: number, left: number): void => {
    if (left === 0) found.push([...chosen]);
    for (let index = start; index < candidates.length; index++) {
      const value = candidates[index] as number;
      if (value > left) break;
      chosen.push(value);
      // From the same index, since a candidate may be used again.
      extend(index, left - value);
      chosen.pop();
    }
  };
  extend(0, target);
  return found;
}
