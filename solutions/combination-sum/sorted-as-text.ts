// Wrong: a plain sort puts 10 before 2, so it stops while smaller candidates are still to come.
export function combinationSum(candidates: number[], target: number): number[][] {
  candidates.sort();
  const found: number[][] = [];
  const extend = (start: number, left: number, chosen: number[]): void => {
    if (left === 0) found.push(chosen);
    for (let index = start; index < candidates.length; index++) {
      const value = candidates[index] as number;
      if (value > left) break;
      extend(index, left - value, [...chosen, value]);
    }
  };
  extend(0, target, []);
  return found;
}
