import type { Command } from "commander";
import type { ShowRequest } from "../../features/practice/show.ts";
import { asCount, examples, withRoot } from "../flags.ts";
import { print, remark, stdoutPage } from "../terminal.ts";

export function registerShow(program: Command): void {
  const command = program
    .command("show")
    .description("print a problem's statement, hints, editorial or solutions")
    .argument("<problem>")
    .option("--hint <n>", "print the hints up to this one instead", asCount)
    .option("--editorial", "print the explanation of how to solve it instead")
    .option("--solution", "print the solutions instead, each with its trade-off")
    .option("--lang <language>", "with --solution, the language to print first (default: the last one you used)");
  withRoot(command)
    .addHelpText(
      "after",
      examples(
        "kata show PROBLEM",
        "kata show PROBLEM --hint 1",
        "kata show PROBLEM --editorial",
        "kata show PROBLEM --solution --lang python",
      ),
    )
    .action(show);
}

async function show(problem: string, flags: Omit<ShowRequest, "problem">): Promise<void> {
  const { showProblem, shownText } = await import("../practice.ts");
  print(shownText(await showProblem({ ...flags, problem }, remark), stdoutPage()));
}
