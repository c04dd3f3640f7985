import { type Command, Option } from "commander";
import { runSolutions } from "../../features/run/run.ts";
import { RUN_REPORTERS } from "../../views/reporters.ts";
import { statusOfResults } from "../exit.ts";
import { examples, withSharedFlags } from "../flags.ts";
import { followRun } from "../follow-run.ts";
import { planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { type RunFlags, replayFlags, solutionRequestFrom, withSolutionFlags } from "../solution-flags.ts";

export function registerRun(program: Command): void {
  const command = program
    .command("run")
    .description("judge solutions")
    .argument(
      "[problem]",
      "its id, or several with commas between; left out, it is inferred from each file, or is every problem that has solutions",
    )
    .argument("[files...]", "left out, the workspace's solutions of the problem")
    .option("--cases <dir>", "judge only the case files in this folder")
    .option("--case <name>", "run one case in full; `last` is the file's latest failure")
    .addOption(
      new Option("--input <text>", "run this input, such as 'n = 4', 'f(4)' or '{n: 4}'").conflicts(["case", "cases"]),
    )
    .option("--debug", "run one case with the terminal attached and no limits, for breakpoints")
    .option("--trace", "step through the failing or the given input, line by line")
    .option("--all", "go on after a failure")
    .option("--search", "search for a failing input even after --cases, --case or --input")
    .option("--no-search", "stop after the suite, with no search aimed at the file")
    .option("--growth", "say how an accepted solution's time grows, against the problem's target");
  withReporters(withSharedFlags(withSolutionFlags(command)), Object.keys(RUN_REPORTERS))
    .addHelpText(
      "after",
      examples(
        "kata run FILE",
        "kata run PROBLEM mine.ts",
        "kata run PROBLEM mine.ts --case last",
        "kata run PROBLEM mine.py --input 'n = 4'",
        "kata run PROBLEM mine.py --debug",
        "kata run --reporter json",
      ),
    )
    .action(run);
}

async function run(
  named: string | undefined,
  files: string[],
  flags: RunFlags & { debug?: boolean; search?: boolean; growth?: boolean; trace?: boolean },
): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const { cases: casesFolder, input, all } = flags;
  const request = {
    ...solutionRequestFrom(flags),
    problems: named?.split(","),
    files,
    casesFolder,
    input,
    all,
    case: flags.case,
    search: flags.search,
    growth: flags.growth,
    trace: flags.trace,
  };
  const { seed, results } = flags.debug
    ? await (await import("../debug.ts")).runDebugged(request, outputs)
    : await runSolutions(request, { onEvent: followRun() });
  const report = {
    seed,
    results,
    hidesScores: input !== undefined,
    replayFlags: flags.case === "last" ? undefined : replayFlags(flags),
  };
  await writeOutputs(outputs, (name, paint) => RUN_REPORTERS[name]?.(report, paint) ?? "");
  process.exitCode = statusOfResults(results, "judged");
}
