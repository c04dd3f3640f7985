import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { Command } from "commander";
import type { GradedSubmission } from "../../features/grade/grade.ts";
import type { Lms } from "../../features/grade/intake/lms-names.ts";
import type { Marks } from "../../features/grade/marks.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { gradebookCsv } from "../../views/data/csv.ts";
import { markdownFeedback } from "../../views/data/markdown.ts";
import { GRADE_REPORTERS, SINGLE_SUBMISSION_REPORTERS } from "../../views/reporters.ts";
import { classLines, uploadLines } from "../../views/terminal/class.ts";
import { closingLines } from "../../views/terminal/grade-events.ts";
import { EXIT } from "../exit.ts";
import { examples, limitsFrom, parsedBy, type SharedFlags, withSharedFlags } from "../flags.ts";
import { followGrade } from "../follow-grade.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { remark } from "../terminal.ts";

interface GradeFlags extends SharedFlags {
  each?: boolean;
  roster?: string;
  column?: string;
  decisions?: string;
  out?: string;
  failUnder?: number;
  queue?: string;
  reporter?: Output[];
}

const asPercentage = parsedBy((text) => {
  const percent = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
  return percent <= 100 ? percent : undefined;
}, "a percentage from 0 to 100");

export function registerGrade(program: Command): void {
  const command = program
    .command("grade")
    .description("grade one submission, or a class")
    .argument("<assignment>", "a YAML file that lists the problems, their points and a private seed")
    .argument("<dir>", "the submission's folder or zip; with --each, the class's")
    .option("--each", "grade a class: a download from Canvas or Moodle, or a folder with a subfolder for each student")
    .option("--roster <file>", "Canvas's gradebook export or Moodle's grading worksheet, as CSV")
    .option("--column <name>", "the roster's column for this assignment, where kata cannot tell")
    .option(
      "--decisions <file>",
      "extensions, adjustments and files to grade (default: <assignment>-decisions.yaml beside it)",
    )
    .option("--out <dir>", "where the gradebook, feedback and progress go (default: <assignment>-results beside it)")
    .option("--fail-under <percent>", "exit with 1 if a submission scores less", asPercentage)
    .option("--queue <url>", "leave the judging to `kata worker`s on this Redis");
  withReporters(withSharedFlags(command), Object.keys(GRADE_REPORTERS))
    .addHelpText(
      "after",
      examples(
        "kata grade week1.yaml submissions --each",
        "kata grade week1.yaml submissions.zip --each --roster grades.csv --reporter canvas=upload.csv",
        "kata grade ../course/week1.yaml . --reporter github --fail-under 100",
        "kata grade week1.yaml submissions --each --queue redis://127.0.0.1:6379",
      ),
    )
    .action(run);
}

function statusOf({ score, maxScore, verdicts }: GradedSubmission, failUnder = 0): number {
  if (score === null) return verdicts.includes("judge-error") ? EXIT.broken : EXIT.usage;
  return score < (failUnder * maxScore) / 100 - 1e-6 ? EXIT.failed : EXIT.ok;
}

async function run(assignmentFile: string, folder: string, flags: GradeFlags): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const { each = false, root, out, seed, isolation, queue, jobs = availableParallelism() } = flags;
  const single = outputs.find(({ name }) => SINGLE_SUBMISSION_REPORTERS.includes(name));
  if (each && single)
    throw new UserError({ message: `a ${single.name} report holds one submission`, help: "leave out --each" });
  // Any user can read a command line.
  if (seed !== undefined) process.title = "kata grade";
  const uploads = outputs.flatMap(({ name }) => (name === "canvas" || name === "moodle" ? [name as Lms] : []));
  const { roster, column, decisions } = flags;
  if (roster !== undefined && outputs.some(({ file }) => file !== undefined && resolve(file) === resolve(roster)))
    throw new UserError({
      message: `a report would be written over the roster ${roster}`,
      help: "name another file after the =",
    });
  const [{ grade }, { clearWayFor }, { readMarks }, { classPage }] = await Promise.all([
    import("../../features/grade/grade.ts"),
    import("../../features/grade/layout.ts"),
    import("../../features/grade/stored-marks.ts"),
    import("../../views/html/class/page.ts"),
  ]);
  const limits = limitsFrom(flags);
  const graded = await grade(
    {
      assignmentFile,
      folder,
      each,
      roster,
      column,
      decisions,
      uploads,
      root,
      out,
      seed,
      limits,
      isolation,
      jobs,
      queue,
    },
    { feedback: markdownFeedback, gradebook: gradebookCsv, page: classPage },
    followGrade(),
  );

  function* submissions(): Iterable<Marks> {
    for (const stored of graded.submissions) yield readMarks(graded.resultsFolder, stored);
  }
  for (const { file } of outputs) if (file !== undefined) clearWayFor(file, graded.folder);
  // One submission's report is often its author's to read, so it says nothing of the class.
  const report = { isClass: each, submissions, ofClass: each ? graded.report : undefined, upload: graded.upload };
  await writeOutputs(outputs, (name, paint) => GRADE_REPORTERS[name]?.(report, paint) ?? "");
  for (const line of [...(report.ofClass ? classLines(report.ofClass) : []), ...uploadLines(graded.upload)])
    remark(line);
  for (const line of closingLines(graded)) remark(line);
  // The statuses rise with how much is wrong, so a class has the highest of its submissions'.
  process.exitCode = graded.submissions.reduce<number>(
    (worst, submission) => Math.max(worst, statusOf(submission, flags.failUnder)),
    graded.errorLog ? EXIT.broken : EXIT.ok,
  );
}
