import { readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { seededRandom } from "../harness/engine/cases/random.ts";
import { judge } from "../harness/engine/judge/judge.ts";
import { mapConcurrently } from "../harness/engine/judge/pool.ts";
import { prepare } from "../harness/engine/judge/prepare.ts";
import type { Solution } from "../harness/engine/judge/solution.ts";
import { readAssignment } from "../harness/features/grade/assignment.ts";
import { diagnose } from "../harness/features/grade/bugs/diagnose.ts";
import type { Executor, Judgement, SubmittedFile } from "../harness/features/grade/executor.ts";
import { judgeSubmittedFile, localExecutor } from "../harness/features/grade/executor.ts";
import { submissionGrader } from "../harness/features/grade/grade-submission.ts";
import { NEUTRAL_STEM } from "../harness/features/grade/intake/read-source.ts";
import { planLayout } from "../harness/features/grade/layout.ts";
import type { Part } from "../harness/features/grade/parts.ts";
import { closeParts, openParts } from "../harness/features/grade/parts.ts";
import { openResultsFolder } from "../harness/features/grade/results-folder.ts";
import { formatBytes } from "../harness/problem/model/quantity.ts";
import type { SolutionResult } from "../harness/problem/model/result.ts";
import { formatCount } from "../harness/problem/model/text.ts";
import type { Language } from "../harness/runtime/languages/language.ts";
import { languageOf } from "../harness/runtime/languages/registry.ts";
import { chooseIsolation } from "../harness/runtime/process/isolation.ts";
import type { Student } from "./grading-class.ts";
import { submissionOf } from "./grading-class.ts";
import { KATA, report, scratchFolder, timeSuccess } from "./measure.ts";

/** One student in this many has copied from the one two places before. */
const COPY_EVERY = 50;

/** A function that nothing calls, different for each seed, so that no two students' tokens are the same. */
function padding(seed: number, isPython: boolean): string {
  const random = seededRandom(`padding ${seed}`);
  const term = (): string => random.pick(["a", "b", "a[b]", "f(a)", String(random.int(0, 9)), "-b"]);
  const operator = (): string => random.pick(["+", "-", "*", "%", "<", "==", ">>"]);
  const lines = Array.from(
    { length: random.int(6, 14) },
    () => `    a = ${term()} ${operator()} ${term()} ${operator()} ${term()}`,
  ).join("\n");
  return isPython ? `\ndef unused(a, b, f):\n${lines}\n` : `\nfunction unused(a, b, f) {\n${lines}\n}\n`;
}

function classOf(count: number): Student[] {
  return Array.from({ length: count }, (_, index) => {
    const author = index % COPY_EVERY === COPY_EVERY - 1 ? index - 2 : index;
    const student = submissionOf(author);
    const text =
      student.text.replace(`count${author}`, `count${index}`) + padding(author, student.name.endsWith(".py"));
    return { ...student, id: `Student ${index}_${index + 1}_assignsubmission_file`, text };
  });
}

function solutionOf({ extension, text }: Pick<SubmittedFile, "extension" | "text">): Solution {
  const name = NEUTRAL_STEM + extension;
  return { file: name, language: languageOf(name) as Language, source: { name, text }, helpers: [] };
}

/**
 * `npm run bench -- class [STUDENTS [DIAGNOSED]]`. One solution of each kind is judged, and its result is stored for all
 * of that kind. The real command then does everything but judge. The closer look at failures is timed by itself.
 */
export async function run([size = "500", diagnosed = "500"]: string[]): Promise<void> {
  const students = classOf(Number(size));
  const root = scratchFolder({ "week1.yaml": "seed: benchmark\nproblems:\n  queens-attack: { points: 100 }\n" });
  const download = Object.fromEntries(students.map(({ id, name, text }) => [`${id}/${name}`, Buffer.from(text)]));
  writeFileSync(join(root, "download.zip"), zipSync(download));
  const rows = students.map((_, index) => `Participant ${index + 1},Student ${index},,100.00,-,\n`);
  writeFileSync(
    join(root, "worksheet.csv"),
    `Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n${rows.join("")}`,
  );

  const assignmentFile = join(root, "week1.yaml");
  const workspace = { root };
  const isolation = await chooseIsolation("sandbox");
  const parts = await openParts(workspace, readAssignment(assignmentFile, workspace), isolation);
  const { session } = parts[0] as Part;
  const kindOf = ({ name, verdict, score }: Student): string => `${name} ${verdict} ${score}`;
  const kinds = new Map(students.map((student) => [student.text, kindOf(student)]));
  const judged = new Map<string | undefined, Promise<Judgement>>();
  const judgeOnce: Executor["judge"] = (_session, file) => {
    if (!judged.has(kinds.get(file.text))) judged.set(kinds.get(file.text), judgeSubmittedFile(session, file));
    return judged.get(kinds.get(file.text)) as Promise<Judgement>;
  };
  const grader = submissionGrader({
    workspace,
    parts,
    partsAtOnce: 1,
    options: { reveal: "examples", search: false, impliedImports: true, diagnoses: true },
    executor: { ...localExecutor(isolation, 1), judge: judgeOnce },
    results: openResultsFolder(join(root, "week1-results")),
    onError(subject, cause) {
      throw new Error(`${subject}: ${cause}`);
    },
    onEvent() {},
  });
  const layout = await planLayout({ assignmentFile, folder: join(root, "download.zip"), each: true });
  for (const submission of layout.submissions) await grader.grade(submission, undefined);
  layout.close();

  const wholes = new Map<string, SolutionResult>();
  const wrong = await mapConcurrently(
    students.slice(0, Number(diagnosed)).filter(({ verdict }) => verdict === "wrong-answer"),
    1,
    async (student) => {
      const solution = solutionOf({ extension: student.name.slice(-3), text: student.text });
      // Judging would have left its build in the cache.
      await prepare(session.problem.task, solution, { isolation });
      if (!wholes.has(kindOf(student))) wholes.set(kindOf(student), await judge(session, solution, { shrinkMs: 0 }));
      return { solution, whole: wholes.get(kindOf(student)) as SolutionResult };
    },
  );
  const startedAt = performance.now();
  const diagnoses = await mapConcurrently(wrong, availableParallelism(), ({ solution, whole }) =>
    diagnose(session, solution, whole),
  );
  const diagnosing = (performance.now() - startedAt) / 1000;
  await closeParts(parts);
  if (diagnoses.some((diagnosis) => !diagnosis?.probes)) throw new Error("some failures were not looked into");

  const flags = "--each --roster worksheet.csv --reporter moodle=upload.csv --reporter json=marks.json".split(" ");
  const timed = await timeSuccess([...KATA, "grade", "week1.yaml", "download.zip", ...flags], root);
  if (!/^0 files judged/m.test(timed.stderr)) throw new Error(`some files were judged after all: ${timed.stderr}`);
  const { similar, bugs } = JSON.parse(readFileSync(join(root, "marks.json"), "utf8"));
  const planted = students.flatMap(({ id }, index) =>
    index % COPY_EVERY === COPY_EVERY - 1 ? [`${students[index - 2]?.id},${id}`] : [],
  );
  const leading = new Set(
    similar.slice(0, planted.length).map(({ submissions }: { submissions: string[] }) => submissions.join()),
  );

  const seconds = timed.seconds + diagnosing;
  const isWhole = Number(diagnosed) >= students.length;
  if (wrong.length > 0)
    report(`a closer look at ${formatCount(wrong.length)} wrong solutions`, `${diagnosing.toFixed(1)} s`);
  report(`all else but judging, for ${formatCount(students.length)} students`, `${timed.seconds.toFixed(1)} s`);
  if (isWhole) report("together", `${seconds.toFixed(1)} s`);
  report("the command's peak memory", formatBytes(timed.peakBytes));
  report(
    "planted copies that lead the list",
    `${planted.filter((pair) => leading.has(pair)).length} of ${planted.length}`,
  );
  report("groups of bugs", String(bugs.length));
  report("class.html", formatBytes(statSync(join(root, "week1-results", "class.html")).size));
}
