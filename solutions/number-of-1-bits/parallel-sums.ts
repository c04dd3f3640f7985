export function numberOf1Bits(n: number): number {
  const pairs = n - ((n >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  const bytes = (nibbles + (nibbles >>> 4)) & 0x0f0f0f0f;
  // The multiplication gathers the sum of all four bytes in the highest one.
  return Math.imul(bytes, 0x01010101) >>> 24;
}
