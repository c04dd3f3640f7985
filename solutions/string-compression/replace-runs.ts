export function compress(chars: string[]): number {
  const short = chars.join("").replace(/(.)\1+/g, (run, char: string) => char + run.length);
  chars.splice(0, short.length, ...short);
  return short.length;
}
