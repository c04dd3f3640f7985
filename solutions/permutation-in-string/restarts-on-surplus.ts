// Wrong: at a letter too many it starts afresh, though the right run may have begun already.
export function checkInclusion(s1: string, s2: string): boolean {
  const wanted = new Int32Array(128);
  for (const letter of s1) (wanted[letter.charCodeAt(0)] as number)++;
  let [room, length] = [wanted.slice(), 0];
  for (const letter of s2) {
    const code = letter.charCodeAt(0);
    if (!room[code]) [room, length] = [wanted.slice(), 0];
    if (!room[code]) continue;
    (room[code] as number)--;
    if (++length === s1.length) return true;
  }
  return false;
}
