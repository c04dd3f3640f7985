import { folderWith, kata } from "./kata.ts";

export const SEED = "seed-of-the-staff";

/** A problem with few cases. Every hidden input holds a 7-digit number, which nothing public does. */
export const PROBLEM = {
  "problems/twice.yaml": `function: twice
params: { n: { type: int, range: 0..9999999 } }
returns: int
limits: { time: 500ms }
groups:
  small: { points: 1, upTo: { n: 5000000 } }
  large: { points: 2 }
examples:
  - { input: { n: 3 }, output: 6 }
`,
  "problems/twice.ts": "export const draw = ({ n }) => 'drawn ' + n;",
  "cases/twice/secret-name.yaml":
    "[{ input: { n: 1234567 }, output: 2469134 }, { input: { n: 7654321 }, output: 15308642 }]",
};

export const RIGHT = "const twice = (n) => 2 * n;";
export const HALF_RIGHT = "const twice = (n) => (n > 5000000 ? 0 : 2 * n);";
export const WRONG = "const twice = (n) => n;";

export const assignment = (more = "") => `seed: ${SEED}\n${more}\nproblems:\n  twice: { points: 60 }\n`;

/** A course with `week.yaml` and these files under `class/`. */
export function courseWith(submitted, own = {}) {
  const inClass = Object.entries(submitted).map(([name, text]) => [`class/${name}`, text]);
  return folderWith({ ...PROBLEM, "week.yaml": assignment(), ...Object.fromEntries(inClass), ...own });
}

export const GRADE_CLASS = ["grade", "week.yaml", "class", "--each", "--reporter", "json"];

export function gradeClass(cwd, flags = [], env = {}) {
  return kata([...GRADE_CLASS, ...flags], { cwd, env });
}

/** Each student's score and first verdict. */
export function marksIn(run) {
  return Object.fromEntries(run.json().submissions.map(({ id, score, results }) => [id, [score, results[0].verdict]]));
}
