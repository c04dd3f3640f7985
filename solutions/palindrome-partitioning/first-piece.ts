export function partition(s: string): string[][] {
  const isPalindrome = (first: number, last: number): boolean =>
    first >= last || (s[first] === s[last] && isPalindrome(first + 1, last - 1));
  const found: string[][] = [];
  const pieces: string[] = [];
  const cutFrom = (start: number): void => {
    if (start === s.length) found.push([...pieces]);
    for (let last = start; last < s.length; last++) {
      if (!isPalindrome(start, last)) continue;
      pieces.push(s.slice(start, last + 1));
      cutFrom(last + 1);
      pieces.pop();
    }
  };
  cutFrom(0);
  return found;
}
