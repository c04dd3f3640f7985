export function getSum(a: number, b: number): number {
  let [sum, carry] = [a, b];
  while (carry !== 0) [sum, carry] = [sum ^ carry, (sum & carry) << 1];
  return sum;
}
