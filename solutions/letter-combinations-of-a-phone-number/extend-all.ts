const KEYS = "abc def ghi jkl mno pqrs tuv wxyz".split(" ");

export function letterCombinations(digits: string): string[] {
  let texts = digits === "" ? [] : [""];
  for (const digit of digits) {
    const letters = [...(KEYS[Number(digit) - 2] as string)];
    texts = texts.flatMap((text) => letters.map((letter) => text + letter));
  }
  return texts;
}
