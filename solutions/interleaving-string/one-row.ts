export function isInterleave(s1: string, s2: string, s3: string): boolean {
  if (s1.length + s2.length !== s3.length) return false;
  // Entry j says whether i letters of s1 and j of s2 can make the start of s3. Until it is set, it is about i - 1.
  const canMake = new Array<boolean>(s2.length + 1).fill(false);
  for (let i = 0; i <= s1.length; i++) {
    for (let j = 0; j <= s2.length; j++) {
      const fromFirst = i > 0 && canMake[j] === true && s1[i - 1] === s3[i + j - 1];
      const fromSecond = j > 0 && canMake[j - 1] === true && s2[j - 1] === s3[i + j - 1];
      canMake[j] = i + j === 0 || fromFirst || fromSecond;
    }
  }
  return canMake[s2.length] as boolean;
}
