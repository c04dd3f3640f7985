// Wrong: it counts each kind of bracket apart, so it cannot see two pairs cross.
export function isValid(s: string): boolean {
  return ["()", "[]", "{}"].every(([opening, closing]) => {
    let depth = 0;
    for (const bracket of s) {
      if (bracket === opening) depth++;
      if (bracket === closing && --depth < 0) return false;
    }
    return depth === 0;
  });
}
