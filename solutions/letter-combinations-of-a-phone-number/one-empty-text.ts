// Wrong: with no digits it returns one empty text instead of none.
const KEYS = "abc def ghi jkl mno pqrs tuv wxyz".split(" ");

export function letterCombinations(digits: string): string[] {
  if (digits === "") return [""];
  const rests = letterCombinations(digits.slice(1));
  return [...(KEYS[Number(digits[0]) - 2] as string)].flatMap((letter) => rests.map((rest) => letter + rest));
}
