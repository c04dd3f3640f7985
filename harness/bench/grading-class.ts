import type { Verdict } from "../model/verdict.ts";

export interface Student {
  id: string;
  name: string;
  text: string;
  verdict: Verdict;
  score: number;
}

/** What a submission does differently, as expressions that are the same in both languages. */
interface Habit {
  /** Whether the walk may step on row `r`. */
  inRows: string;
  /** How far a step goes. */
  stride: string;
  /** How many steps a ray may have. */
  farthest: string;
  verdict: Verdict;
  score: number;
}

const RIGHT: Habit = { inRows: "r <= n", stride: "1", farthest: "n", verdict: "accepted", score: 100 };
const MISSES_TOP_ROW: Habit = { ...RIGHT, inRows: "r < n", verdict: "wrong-answer", score: 0 };
const SHORT_SIGHTED: Habit = { ...RIGHT, farthest: "1000", verdict: "wrong-answer", score: 55 };
const ENDLESS: Habit = { ...RIGHT, stride: "0", farthest: "1e308", verdict: "time-limit", score: 0 };

function javascript({ inRows, stride, farthest }: Habit, total: string): string {
  return `function queensAttack(n, k, r_q, c_q, obstacles) {
  const blocked = new Set(obstacles.map(([r, c]) => r * (n + 1) + c));
  let ${total} = 0;
  for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]]) {
    let [r, c, steps] = [r_q + dr, c_q + dc, 0];
    while (r >= 1 && ${inRows} && c >= 1 && c <= n && steps < ${farthest} && !blocked.has(r * (n + 1) + c)) {
      r += dr * ${stride};
      c += dc * ${stride};
      steps++;
    }
    ${total} += steps;
  }
  return ${total};
}
`;
}

function python({ inRows, stride, farthest }: Habit, total: string): string {
  return `def queensAttack(n, k, r_q, c_q, obstacles):
    blocked = {(r, c) for r, c in obstacles}
    ${total} = 0
    for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
        r, c, steps = r_q + dr, c_q + dc, 0
        while r >= 1 and ${inRows} and 1 <= c <= n and steps < ${farthest} and (r, c) not in blocked:
            r += dr * ${stride}
            c += dc * ${stride}
            steps += 1
        ${total} += steps
    return ${total}
`;
}

/** Half are in each language. A fifth are wrong, half of those only on large boards, and one in fifty never ends. */
export function submissionOf(index: number): Student {
  const pair = index >> 1;
  const habit = pair % 50 === 3 ? ENDLESS : pair % 10 === 1 ? MISSES_TOP_ROW : pair % 10 === 6 ? SHORT_SIGHTED : RIGHT;
  const [extension, write] = index % 2 === 0 ? ([".js", javascript] as const) : ([".py", python] as const);
  const { verdict, score } = habit;
  // A name of its own makes every file, and every build of it, different.
  return {
    id: `student-${index}`,
    name: `queens_attack${extension}`,
    text: write(habit, `total${index}`),
    verdict,
    score,
  };
}
