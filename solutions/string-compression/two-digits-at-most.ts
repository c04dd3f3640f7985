// Wrong: it writes the tens and the units, but a run can be 100 or more long.
export function compress(chars: string[]): number {
  let written = 0;
  for (let start = 0, end = 0; start < chars.length; start = end) {
    while (chars[end] === chars[start]) end++;
    const count = end - start;
    chars[written++] = chars[start] as string;
    if (count > 9) chars[written++] = String(Math.floor(count / 10) % 10);
    if (count > 1) chars[written++] = String(count % 10);
  }
  return written;
}
