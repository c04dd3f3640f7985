import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { modelSolutions } from "../harness/engine/judge/model-solutions.ts";
import { mapConcurrently } from "../harness/engine/judge/pool.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { listProblems } from "../harness/runtime/workspace/problem-entries.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { KATA, report, scratchFolder, timeSuccess } from "./measure.ts";

/** Accepted, but slower than the problem's target. */
const SLOW: [problem: string, name: string, source: string][] = [
  ["search-rotated-array", "scan.js", "const search = (a, t) => a.indexOf(t);"],
  ["search-rotated-array", "scan.py", "def search(a, t): return a.index(t) if t in a else -1"],
  [
    "search-rotated-array",
    "scan.java",
    "int search(int[] a, int t) { for (int i = 0; i < a.length; i++) if (a[i] == t) return i; return -1; }",
  ],
  [
    "search-rotated-array",
    "scan.cpp",
    "int search(vector<int>& a, int t) { for (int i = 0; i < a.size(); i++) if (a[i] == t) return i; return -1; }",
  ],
  [
    "two-sum",
    "pairs.js",
    "function twoSum(a, t) { for (let j = 0; ; j++) for (let i = 0; i < j; i++) if (a[i] + a[j] === t) return [i, j]; }",
  ],
  [
    "two-sum",
    "pairs.py",
    "def twoSum(a, t): return next([a.index(t - x), j] for j, x in enumerate(a) if t - x in a[:j])",
  ],
  [
    "two-sum",
    "pairs.java",
    "int[] twoSum(int[] a, int t) { for (int j = 0; ; j++) for (int i = 0; i < j; i++) if (a[i] + a[j] == t) return new int[] {i, j}; }",
  ],
  [
    "two-sum",
    "pairs.cpp",
    "vector<int> twoSum(vector<int>& a, int t) { for (int j = 0; ; j++) for (int i = 0; i < j; i++) if (a[i] + a[j] == t) return {i, j}; }",
  ],
];

async function meetsOf(problem: string, file: string, cwd: string): Promise<string> {
  const { stdout } = await timeSuccess(
    [...KATA, "run", problem, file, "--no-search", "--no-sanitize", "--growth", "--reporter", "json"],
    cwd,
  );
  const { meets } = JSON.parse(stdout).results[0].growth;
  return String(meets);
}

function reportCounts(title: string, answers: string[]): void {
  for (const [meets, words] of Object.entries({ true: "meet it", false: "miss it", null: "cannot be told" }))
    report(`${title} that ${words}`, `${answers.filter((answer) => answer === meets).length} of ${answers.length}`);
}

/** `npm run bench -- growth [PROBLEM...]`: what `--growth` says of the model solutions, and of some that are too slow. */
export async function run(named: string[]): Promise<void> {
  const workspace = { root: PACKAGE_ROOT };
  const cwd = scratchFolder(Object.fromEntries(SLOW.map(([, name, source]) => [name, source])));
  reportCounts("slow solutions", await mapConcurrently(SLOW, 1, ([problem, name]) => meetsOf(problem, name, cwd)));
  const ids = named.length > 0 ? named : listProblems(workspace).map((entry) => entry.id);
  const answers = await mapConcurrently(ids, availableParallelism(), async (id) =>
    mapConcurrently(modelSolutions(await loadProblem(workspace, id)), 1, async (file) => {
      const meets = await meetsOf(id, file, cwd);
      if (meets === "false") console.log(`    called slow: ${id} ${basename(file)}`);
      return meets;
    }),
  );
  reportCounts("model solutions", answers.flat());
}
