const KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

export function letterCombinations(digits: string): string[] {
  const found: string[] = [];
  const extend = (text: string): void => {
    if (text.length === digits.length) found.push(text);
    else for (const letter of KEYS[Number(digits[text.length])] as string) extend(text + letter);
  };
  if (digits !== "") extend("");
  return found;
}
