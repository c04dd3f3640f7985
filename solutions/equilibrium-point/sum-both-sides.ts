export function equilibriumPoint(arr: number[]): number {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  for (let index = 0; index < arr.length; index++) {
    if (sum(arr.slice(0, index)) === sum(arr.slice(index + 1))) return index + 1;
  }
  return -1;
}
