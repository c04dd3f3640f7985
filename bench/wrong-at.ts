/** Solutions of queens-attack that are right but for one size of board. `answer` tells their failures apart. */
export type WrongAt = (size: number, answer: number) => string;

export const WRONG_AT: Record<string, WrongAt> = {
  ts: (size, answer) => `
export function queensAttack(n: number, k: number, r: number, c: number, obstacles: number[][]): number {
  if (n === ${size}) return ${answer};
  const blocked = new Set(obstacles.map(String));
  const isFree = (y: number, x: number) => Math.min(y, x) > 0 && Math.max(y, x) <= n && !blocked.has(y + "," + x);
  let count = 0;
  for (const dy of [-1, 0, 1])
    for (const dx of [-1, 0, 1]) for (let d = 1; (dy || dx) && isFree(r + d * dy, c + d * dx); d++) count++;
  return count;
}`,
  py: (size, answer) => `
def queensAttack(n, k, r, c, obstacles):
    if n == ${size}:
        return ${answer}
    blocked, count = set(map(tuple, obstacles)), 0
    for dy, dx in [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]:
        y, x = r + dy, c + dx
        while 0 < y <= n and 0 < x <= n and (y, x) not in blocked:
            y, x, count = y + dy, x + dx, count + 1
    return count`,
  cpp: (size, answer) => `
int queensAttack(int n, int k, int r, int c, vector<vector<int>>& obstacles) {
  if (n == ${size}) return ${answer};
  set<pair<int, int>> blocked;
  for (auto& obstacle : obstacles) blocked.insert({obstacle[0], obstacle[1]});
  int count = 0;
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      for (int y = r + dy, x = c + dx; (dy || dx) && min(y, x) > 0 && max(y, x) <= n && !blocked.count({y, x}); y += dy, x += dx)
        count++;
  return count;
}`,
  java: (size, answer) => `
class Solution {
  public int queensAttack(int n, int k, int r, int c, int[][] obstacles) {
    if (n == ${size}) return ${answer};
    Set<Long> blocked = new HashSet<>();
    for (int[] obstacle : obstacles) blocked.add(obstacle[0] * 1000000L + obstacle[1]);
    int count = 0;
    for (int dy = -1; dy <= 1; dy++)
      for (int dx = -1; dx <= 1; dx++)
        for (int y = r + dy, x = c + dx; (dy | dx) != 0 && Math.min(y, x) > 0 && Math.max(y, x) <= n; y += dy, x += dx) {
          if (blocked.contains(y * 1000000L + x)) break;
          count++;
        }
    return count;
  }
}`,
};
