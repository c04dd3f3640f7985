// Wrong: a product of 0 can have more than one leading zero.
export function multiply(num1: string, num2: string): string {
  const cells = new Array<number>(num1.length + num2.length).fill(0);
  for (let i = num1.length - 1; i >= 0; i--) {
    for (let j = num2.length - 1; j >= 0; j--) {
      const sum = (cells[i + j + 1] as number) + Number(num1[i]) * Number(num2[j]);
      cells[i + j + 1] = sum % 10;
      cells[i + j] = (cells[i + j] as number) + Math.floor(sum / 10);
    }
  }
  return cells.join("").replace(/^0/, "");
}
