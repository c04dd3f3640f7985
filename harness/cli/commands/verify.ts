import type { Command } from "commander";
import type { VerifyRequest } from "../../features/author/verify.ts";
import { verify } from "../../features/author/verify.ts";
import { isAssignmentFile } from "../../features/grade/assignment.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { verificationsJson } from "../../views/data/json.ts";
import { previewJson } from "../../views/data/marks-json.ts";
import { previewText } from "../../views/terminal/assignment.ts";
import { terminalVerification } from "../../views/terminal/author.ts";
import { EXIT } from "../exit.ts";
import { examples, limitsFrom, requestFrom, type SharedFlags, withSharedFlags } from "../flags.ts";
import { followRun } from "../follow-run.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { paintFor, print } from "../terminal.ts";

const STATUS = { check: EXIT.failed, input: EXIT.usage, code: EXIT.broken };

export function registerVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("check problems, their cases and their solutions, or what an assignment gives points for")
    .argument("[problems...]", "left out, all of the workspace's own; or one assignment's file")
    .option("--force", "check even the problems that have not changed since they passed")
    .option("--lang <language>", "judge only the solutions in this language")
    .option("--mutants", "also score the suite on copies of the reference with one mistake each")
    .option("--save", "with --mutants, store the inputs that catch the surviving ones");
  withReporters(withSharedFlags(command), ["terminal", "json"])
    .addHelpText(
      "after",
      examples(
        "kata verify largest-value",
        "kata verify largest-value --mutants --save",
        "kata verify",
        "kata verify week1.yaml",
      ),
    )
    .action(run);
}

type VerifyFlags = SharedFlags & Pick<VerifyRequest, "force" | "lang" | "mutants" | "save"> & { reporter?: Output[] };

async function preview(assignmentFile: string, flags: VerifyFlags): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const { previewAssignment } = await import("../../features/grade/preview.ts");
  const { root, seed, isolation } = flags;
  const problems = await previewAssignment(
    { assignmentFile, root, seed, isolation, limits: limitsFrom(flags) },
    followRun(),
  );
  await writeOutputs(outputs, (name, paint) =>
    name === "json" ? previewJson(problems) : previewText(problems, paint),
  );
  process.exitCode = problems.some(({ model }) => model && model.verdict !== "accepted") ? EXIT.failed : EXIT.ok;
}

async function run(problems: string[], flags: VerifyFlags): Promise<void> {
  const assignment = problems.find(isAssignmentFile);
  if (assignment && problems.length > 1)
    throw new UserError({
      message: `${assignment} is an assignment, which is verified by itself`,
      help: `run kata verify ${assignment}`,
    });
  if (assignment) return preview(assignment, flags);
  const { force, lang, mutants, save } = flags;
  const outputs = planOutputs(flags.reporter);
  const live = outputs.find(({ name, file }) => name === "terminal" && file === undefined);
  const follow = followRun();
  const verifications = await verify({ ...requestFrom(flags), problems, force, lang, mutants, save }, (event) => {
    if (event.kind !== "verified") follow(event);
    else if (live) print(terminalVerification(event.verification, paintFor(process.stdout)));
  });
  await writeOutputs(
    outputs.filter((output) => output !== live),
    (name, paint) =>
      name === "json"
        ? verificationsJson(verifications)
        : verifications.map((verification) => terminalVerification(verification, paint)).join(""),
  );
  process.exitCode = Math.max(...verifications.map(({ severity }) => (severity ? STATUS[severity] : EXIT.ok)));
}
