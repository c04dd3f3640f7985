import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatBytes } from "../harness/problem/model/quantity.ts";
import { formatCount } from "../harness/problem/model/text.ts";
import { submissionOf } from "./grading-class.ts";
import { KATA, report, scratchFolder, timeSuccess } from "./measure.ts";

/** `npm run bench -- grading [SUBMISSIONS [FLAG...]]`; the flags go to `kata grade`. */
export async function run([size = "200", ...flags]: string[]): Promise<void> {
  const count = Number(size);
  if (!Number.isInteger(count) || count < 1) throw new Error(`${size} is not a number of submissions`);
  const students = Array.from({ length: count }, (_, index) => submissionOf(index));
  const root = scratchFolder({
    "week1.yaml": "seed: benchmark\nproblems:\n  queens-attack: { points: 100 }\n",
    ...Object.fromEntries(students.map(({ id, name, text }) => [`class/${id}/${name}`, text])),
  });
  const cache = scratchFolder();
  const argv = [...KATA, "grade", "week1.yaml", "class", "--each", "--isolation", "sandbox", ...flags];
  const grade = () => timeSuccess([...argv, "--reporter", "json=marks.json"], root, { KATA_CACHE_DIR: cache });

  const first = await grade();
  const { submissions } = JSON.parse(readFileSync(join(root, "marks.json"), "utf8"));
  const mismarked = students.filter(({ id, verdict, score }, index) => {
    const marks = submissions[index];
    return marks?.id !== id || marks.score !== score || marks.results[0].verdict !== verdict;
  });
  if (mismarked.length > 0) throw new Error(`these got the wrong marks: ${mismarked.map(({ id }) => id).join(" ")}`);
  if (!first.stderr.includes(", 0 unchanged")) throw new Error(`some files were not judged: ${first.stderr}`);

  const having = (wanted: string): number => students.filter(({ verdict }) => verdict === wanted).length;

  report(
    `${formatCount(count)} submissions (${having("wrong-answer")} wrong, ${having("time-limit")} endless), cold cache`,
    `${first.seconds.toFixed(1)} s`,
  );
  report("for each submission", `${Math.round((first.seconds * 1000) / count)} ms`);
  report("the judge's peak memory", formatBytes(first.peakBytes));
  report("marks as expected", `${count - mismarked.length} of ${count}`);
  report("the same class again, unchanged", `${(await grade()).seconds.toFixed(1)} s`);
}
