import { constants } from "node:os";
import { Command, CommanderError } from "commander";
import { diagnosticsOf, messageOf, UserError } from "../problem/model/diagnostic.ts";
import { VERSION } from "../problem/model/package.ts";
import { registerCases } from "./commands/cases.ts";
import { registerCi } from "./commands/ci.ts";
import { registerCompare } from "./commands/compare.ts";
import { registerCompletion } from "./commands/completion.ts";
import { registerDoctor } from "./commands/doctor.ts";
import { registerGrade } from "./commands/grade.ts";
import { registerHistory } from "./commands/history.ts";
import { registerImport } from "./commands/import.ts";
import { registerList } from "./commands/list.ts";
import { registerMock } from "./commands/mock.ts";
import { registerNew } from "./commands/new.ts";
import { registerPlan } from "./commands/plan.ts";
import { registerProgress } from "./commands/progress.ts";
import { registerRun } from "./commands/run.ts";
import { registerServe } from "./commands/serve.ts";
import { registerShow } from "./commands/show.ts";
import { registerStart } from "./commands/start.ts";
import { registerStress } from "./commands/stress.ts";
import { registerVerify } from "./commands/verify.ts";
import { registerWatch } from "./commands/watch.ts";
import { registerWorker } from "./commands/worker.ts";
import { EXIT, exitWhenPrinted } from "./exit.ts";
import { examples } from "./flags.ts";
import { printDiagnostics } from "./terminal.ts";

/** As the help groups them. A command loads anything heavy inside its action. */
const COMMANDS = {
  "Practising:": [
    registerServe,
    registerWatch,
    registerStart,
    registerList,
    registerShow,
    registerPlan,
    registerMock,
    registerProgress,
    registerHistory,
  ],
  "Judging and comparing:": [registerRun, registerStress, registerCompare, registerCases],
  "Grading:": [registerGrade, registerCi, registerWorker],
  "Making problems:": [registerNew, registerImport, registerVerify],
  "Setting up:": [registerDoctor, registerCompletion],
};

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  const diagnostics = diagnosticsOf(error);
  if (!diagnostics && process.env.KATA_FROM_SOURCE) console.error(error);
  printDiagnostics(
    diagnostics ?? [
      {
        message: `the judge failed: ${messageOf(error)}`,
        help: "this is no verdict on any solution; KATA_FROM_SOURCE=1 shows where it happened",
      },
    ],
  );
  return error instanceof UserError ? EXIT.usage : EXIT.broken;
}

export async function main(argv: string[]): Promise<void> {
  // Exiting sweeps up every process and folder that is still open.
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.on("uncaughtException", (error) => process.exit(report(error)));
  // A reader that stops early, such as `head`, is no reason to change the exit status.
  process.stdout.on("error", () => {});

  const program = new Command("kata")
    .description("A local judge for interview problems.")
    .version(VERSION)
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        "kata serve",
        "kata run PROBLEM mine.py",
        "kata compare PROBLEM a.py b.py",
        "kata grade ASSIGNMENT.yaml download.zip --each",
        "kata help run",
      ),
    );
  for (const [heading, registers] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const register of registers) register(program);
  }
  program.helpCommand(true);
  try {
    await program.parseAsync(argv, { from: "user" });
  } catch (error) {
    process.exitCode = report(error);
    exitWhenPrinted();
  }
}
