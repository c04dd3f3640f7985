import type { Verdict } from "../harness/problem/model/verdict.ts";

export interface Student {
  id: string;
  name: string;
  text: string;
  verdict: Verdict;
  score: number;
}

/** A way to solve queens-attack. */
interface Attempt {
  js: string;
  py: string;
  verdict: Verdict;
  score: number;
}

/** What the problem's hints lead to: each obstacle shortens the ray that it lies on. */
const ONE_PASS: Attempt = {
  js: `function queensAttack(n, k, r_q, c_q, obstacles) {
  const [up, down, left, right] = [n - r_q, r_q - 1, c_q - 1, n - c_q];
  const { min, max, abs, sign } = Math;
  const reach = [min(down, left), down, min(down, right), left, 0, right, min(up, left), up, min(up, right)];
  for (const [r, c] of obstacles) {
    const dr = r - r_q, dc = c - c_q;
    if (dr !== 0 && dc !== 0 && abs(dr) !== abs(dc)) continue;
    const ray = 4 + 3 * sign(dr) + sign(dc);
    reach[ray] = min(reach[ray], max(abs(dr), abs(dc)) - 1);
  }
  return reach.reduce((sum, steps) => sum + steps);
}
`,
  py: `def queensAttack(n, k, r_q, c_q, obstacles):
    up, down, left, right = n - r_q, r_q - 1, c_q - 1, n - c_q
    reach = [min(down, left), down, min(down, right), left, 0, right, min(up, left), up, min(up, right)]
    for r, c in obstacles:
        dr, dc = r - r_q, c - c_q
        if dr == 0 or dc == 0 or dr == dc or dr == -dc:
            ray = 4 + 3 * ((dr > 0) - (dr < 0)) + (dc > 0) - (dc < 0)
            reach[ray] = min(reach[ray], max(abs(dr), abs(dc)) - 1)
    return sum(reach)
`,
  verdict: "accepted",
  score: 100,
};

/** Right too, and several times as slow. */
const RAY_WALK: Attempt = {
  js: `function queensAttack(n, k, r_q, c_q, obstacles) {
  const blocked = new Set(obstacles.map(([r, c]) => r * (n + 1) + c));
  let total = 0;
  for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]]) {
    let r = r_q + dr, c = c_q + dc;
    while (r >= 1 && r <= n && c >= 1 && c <= n && !blocked.has(r * (n + 1) + c)) {
      r += dr; c += dc;
      total++;
    }
  }
  return total;
}
`,
  py: `def queensAttack(n, k, r_q, c_q, obstacles):
    blocked = {(r, c) for r, c in obstacles}
    total = 0
    for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
        r, c = r_q + dr, c_q + dc
        while 1 <= r <= n and 1 <= c <= n and (r, c) not in blocked:
            r += dr; c += dc
            total += 1
    return total
`,
  verdict: "accepted",
  score: 100,
};

function withBug({ js, py }: Attempt, right: string, wrong: string, verdict: Verdict, score: number): Attempt {
  return { js: js.replace(right, wrong), py: py.replace(right, wrong), verdict, score };
}

const MISSES_TOP_ROW = withBug(RAY_WALK, "r <= n", "r < n", "wrong-answer", 0);
const ASSUMES_SMALL_BOARD = withBug(ONE_PASS, "n - r_q", "(n - r_q) % 1000", "wrong-answer", 55);
const ENDLESS = withBug(RAY_WALK, "r += dr; c += dc", "r += 0", "time-limit", 0);

const TYPICAL_TEN = [
  ...[ONE_PASS, MISSES_TOP_ROW, ONE_PASS, ONE_PASS, RAY_WALK],
  ...[ONE_PASS, ASSUMES_SMALL_BOARD, ONE_PASS, ONE_PASS, RAY_WALK],
];

/** Half are in each language. A fifth are wrong, a fifth right but slow, and one in fifty never ends. */
export function submissionOf(index: number): Student {
  const pair = index >> 1;
  const attempt = pair % 50 === 3 ? ENDLESS : (TYPICAL_TEN[pair % 10] as Attempt);
  const extension = index % 2 === 0 ? "js" : "py";
  // A name of its own makes every file, and every build of it, different.
  const text = attempt[extension].replace(/\bk\b/, `count${index}`);
  const { verdict, score } = attempt;
  return { id: `student-${index}`, name: `queens_attack.${extension}`, text, verdict, score };
}
