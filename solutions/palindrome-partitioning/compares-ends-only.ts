// Wrong: it takes a piece for a palindrome when its first and last letters agree.
export function partition(s: string): string[][] {
  if (s === "") return [[]];
  return [...s].flatMap((letter, last) =>
    letter === s[0] ? partition(s.slice(last + 1)).map((rest) => [s.slice(0, last + 1), ...rest]) : [],
  );
}
