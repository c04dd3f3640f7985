export function compress(chars: string[]): number {
  let written = 0;
  for (let start = 0, end = 0; start < chars.length; start = end) {
    while (chars[end] === chars[start]) end++;
    chars[written++] = chars[start] as string;
    if (end - start > 1) for (const digit of String(end - start)) chars[written++] = digit;
  }
  return written;
}
