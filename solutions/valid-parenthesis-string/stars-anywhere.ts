// Wrong: it lets any spare star close a bracket, even a star that came before it.
export function checkValidString(s: string): boolean {
  let [open, stars] = [0, 0];
  for (const char of s) {
    if (char === "(") open++;
    else if (char === "*") stars++;
    else if (open > 0) open--;
    else if (--stars < 0) return false;
  }
  return open <= stars;
}
