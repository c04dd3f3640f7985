// Wrong: a piece that is not a palindrome may still grow into one.
export function partition(s: string): string[][] {
  if (s === "") return [[]];
  const found: string[][] = [];
  for (let end = 1; end <= s.length; end++) {
    const piece = s.slice(0, end);
    if (piece !== [...piece].reverse().join("")) break;
    for (const rest of partition(s.slice(end))) found.push([piece, ...rest]);
  }
  return found;
}
