import type { Command } from "commander";
import { GRADE_REPORTERS } from "../../views/reporters.ts";
import { examples, parsedBy, withSharedFlags } from "../flags.ts";
import type { GradeFlags } from "../grade-action.ts";
import { withReporters } from "../outputs.ts";

const asPercentage = parsedBy((text) => {
  const percent = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
  return percent <= 100 ? percent : undefined;
}, "a percentage from 0 to 100");

export function registerGrade(program: Command): void {
  const command = program
    .command("grade")
    .description("grade one submission, or a class")
    .argument("<assignment>", "a YAML file that lists the problems, their points and a private seed")
    .argument("<dir>", "the submission's folder")
    .option("--each", "take every subfolder as one student's submission")
    .option("--out <dir>", "where the gradebook, feedback and progress go (default: <assignment>-results beside it)")
    .option("--fail-under <percent>", "exit with 1 if a submission scores less", asPercentage)
    .option("--queue <url>", "leave the judging to `kata worker`s on this Redis");
  withReporters(withSharedFlags(command), Object.keys(GRADE_REPORTERS))
    .addHelpText(
      "after",
      examples(
        "kata grade week1.yaml submissions --each",
        "kata grade ../course/week1.yaml . --reporter github --fail-under 100",
        "kata grade week1.yaml submissions --each --queue redis://127.0.0.1:6379",
      ),
    )
    .action(async (assignment: string, folder: string, flags: GradeFlags) =>
      (await import("../grade-action.ts")).grade(assignment, folder, flags),
    );
}
