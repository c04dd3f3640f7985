export function getSum(a: number, b: number): number {
  let [sum, carry] = [0, 0];
  for (let bit = 1; bit !== 0; bit <<= 1) {
    const [x, y] = [a & bit, b & bit];
    sum |= x ^ y ^ carry;
    carry = ((x & y) | (carry & (x | y))) << 1;
  }
  return sum;
}
