import type { Command } from "commander";
import { stressSolution } from "../../features/run/stress.ts";
import { stressJson } from "../../views/data/json.ts";
import { terminalStress } from "../../views/terminal/run.ts";
import { EXIT } from "../exit.ts";
import { asDuration, examples, withSharedFlags } from "../flags.ts";
import { followRun } from "../follow-run.ts";
import { planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { type RunFlags, replayFlags, solutionRequestFrom, withSolutionFlags } from "../solution-flags.ts";

export function registerStress(program: Command): void {
  const command = program
    .command("stress")
    .description("search for an input that breaks a solution")
    .argument("<problem>", "its id; or the file alone, if that shows which problem it solves")
    .argument("[file]")
    .option("--for <time>", "when to stop (default: 10s)", asDuration)
    .option("--slowest", "look for the valid input that takes longest");
  withReporters(withSharedFlags(withSolutionFlags(command)), ["terminal", "json"])
    .addHelpText(
      "after",
      examples(
        "kata stress PROBLEM mine.ts",
        "kata stress PROBLEM mine.ts --for 1m --save",
        "kata stress PROBLEM mine.ts --slowest",
      ),
    )
    .action(run);
}

async function run(
  problem: string,
  file: string | undefined,
  flags: RunFlags & { for?: number; slowest?: boolean },
): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const stressed = await stressSolution(
    { ...solutionRequestFrom(flags), problem, file, durationMs: flags.for, slowest: flags.slowest },
    followRun(),
  );
  await writeOutputs(outputs, (name, paint) =>
    name === "json" ? stressJson(stressed) : terminalStress(stressed, replayFlags(flags), paint),
  );
  process.exitCode = stressed.result.ok ? EXIT.ok : EXIT.failed;
}
