export function equilibriumPoint(arr: number[]): number {
  const before = sumsBefore(arr);
  const after = sumsBefore(arr.toReversed()).reverse();
  const index = before.findIndex((sum, at) => sum === after[at]);
  return index < 0 ? -1 : index + 1;
}

function sumsBefore(values: number[]): number[] {
  let sum = 0;
  return values.map((value) => {
    sum += value;
    return sum - value;
  });
}
