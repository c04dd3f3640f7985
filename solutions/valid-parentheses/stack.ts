const CLOSING: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

export function isValid(s: string): boolean {
  const owed: string[] = [];
  for (const bracket of s) {
    const closing = CLOSING[bracket];
    if (closing) owed.push(closing);
    else if (owed.pop() !== bracket) return false;
  }
  return owed.length === 0;
}
