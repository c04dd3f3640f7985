export function spiralOrder(matrix: number[][]): number[] {
  const [top, ...rest] = matrix;
  if (!top || rest.length === 0) return top ?? [];
  const turned = top.map((_, column) => rest.map((row) => row[column] as number)).reverse();
  return [...top, ...spiralOrder(turned)];
}
