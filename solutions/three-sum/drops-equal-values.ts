// Wrong: removing repeated values first also removes triples such as [-2, 1, 1].
export function threeSum(nums: number[]): number[][] {
  const present = new Set(nums);
  const values = [...present];
  return values.flatMap((a) =>
    values.filter((b) => a < b && b < -a - b && present.has(-a - b)).map((b) => [a, b, -a - b]),
  );
}
