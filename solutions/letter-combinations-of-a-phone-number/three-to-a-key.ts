// Wrong: it gives every key three letters, though 7 and 9 have four.
export function letterCombinations(digits: string): string[] {
  let texts = digits === "" ? [] : [""];
  for (const digit of digits) {
    const letters = [0, 1, 2].map((offset) => String.fromCharCode(97 + 3 * (Number(digit) - 2) + offset));
    texts = texts.flatMap((text) => letters.map((letter) => text + letter));
  }
  return texts;
}
