// Wrong: a number holds only about 15 digits exactly.
export function multiply(num1: string, num2: string): string {
  return String(Number(num1) * Number(num2));
}
