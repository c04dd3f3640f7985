export function evalRPN(tokens: string[]): number {
  let unread = tokens.length;
  function evaluate(): number {
    const token = tokens[--unread] as string;
    if (/\d/.test(token)) return Number(token);
    const right = evaluate();
    const left = evaluate();
    if (token === "+") return left + right;
    if (token === "-") return left - right;
    return token === "*" ? left * right : (left / right) | 0;
  }
  return evaluate();
}
