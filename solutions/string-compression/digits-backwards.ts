// Wrong: dividing by 10 gives the digits of a length from last to first.
export function compress(chars: string[]): number {
  let written = 0;
  for (let start = 0, end = 0; start < chars.length; start = end) {
    while (chars[end] === chars[start]) end++;
    chars[written++] = chars[start] as string;
    if (end - start === 1) continue;
    for (let count = end - start; count > 0; count = Math.floor(count / 10)) chars[written++] = String(count % 10);
  }
  return written;
}
