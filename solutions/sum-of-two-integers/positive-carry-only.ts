// Wrong: it stops at a negative carry as if there were none.
export function getSum(a: number, b: number): number {
  let [sum, carry] = [a ^ b, (a & b) << 1];
  while (carry > 0) [sum, carry] = [sum ^ carry, (sum & carry) << 1];
  return sum;
}
