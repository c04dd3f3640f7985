import type { Command } from "commander";
import { exitWhenPrinted } from "../exit.ts";
import { examples, requestFrom, type SharedFlags, sanitizeOption, withLanguage, withSharedFlags } from "../flags.ts";

export function registerWatch(program: Command): void {
  const command = program
    .command("watch")
    .description("judge your solution every time you save it")
    .argument(
      "[problem]",
      "its id, or a file that shows which it solves; left out, the one you worked on last, or else the one that is best to do next",
    )
    .argument("[file]", "left out, your latest file for the problem, or else a new stub")
    .option("--input <text>", "run this input on every save instead of the suite, such as 'n = 4'");
  withSharedFlags(withLanguage(command))
    .addOption(sanitizeOption())
    .addHelpText("after", examples("kata watch", "kata watch PROBLEM --lang python", "kata watch PROBLEM attempt.cpp"))
    .action(watch);
}

async function watch(
  problem: string | undefined,
  file: string | undefined,
  flags: SharedFlags & { lang?: string; input?: string },
): Promise<void> {
  const { watchUntilQuit } = await import("../watch-loop.ts");
  await watchUntilQuit({ ...requestFrom(flags), problem, file, language: flags.lang, input: flags.input });
  exitWhenPrinted();
}
