// Wrong: ()()() can be cut into two balanced parts in two ways, and is listed for each.
export function generateParenthesis(n: number): string[] {
  if (n === 0) return [""];
  const balanced = generateParenthesis(n - 1).map((text) => `(${text})`);
  for (let first = 1; first < n; first++) {
    const rests = generateParenthesis(n - first);
    for (const head of generateParenthesis(first)) balanced.push(...rests.map((rest) => head + rest));
  }
  return balanced;
}
