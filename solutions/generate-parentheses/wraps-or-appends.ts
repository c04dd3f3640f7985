// Wrong: it never makes two nested groups side by side, such as (())(()).
export function generateParenthesis(n: number): string[] {
  if (n === 0) return [""];
  return [...new Set(generateParenthesis(n - 1).flatMap((text) => [`(${text})`, `()${text}`, `${text}()`]))];
}
