declare function isBadVersion(version: number): boolean;

export function firstBadVersion(n: number): number {
  const isGood = (version: number): boolean => version < n && !isBadVersion(version);
  let [lastGood, step] = [0, 1];
  for (; isGood(lastGood + step); step *= 2) lastGood += step;
  for (step /= 2; step >= 1; step /= 2) if (isGood(lastGood + step)) lastGood += step;
  return lastGood + 1;
}
