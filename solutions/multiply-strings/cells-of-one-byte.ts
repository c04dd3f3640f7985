// Wrong: until the carries are done a cell can pass 255, as it would overflow a char of C++.
export function multiply(num1: string, num2: string): string {
  const cells = new Uint8Array(num1.length + num2.length);
  for (let i = 0; i < num1.length; i++) {
    for (let j = 0; j < num2.length; j++) {
      cells[i + j + 1] = (cells[i + j + 1] as number) + Number(num1[i]) * Number(num2[j]);
    }
  }
  let carry = 0;
  for (let at = cells.length - 1; at >= 0; at--) {
    const sum = (cells[at] as number) + carry;
    cells[at] = sum % 10;
    carry = Math.floor(sum / 10);
  }
  return cells.join("").replace(/^0+/, "") || "0";
}
