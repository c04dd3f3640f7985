import type { Command } from "commander";
import type { ShowRequest } from "../../features/practice/show.ts";
import { asCount, examples, withRoot } from "../flags.ts";
import { stdoutPage } from "../page.ts";
import { print, remark } from "../terminal.ts";

export function registerShow(program: Command): void {
  const command = program
    .command("show")
    .description("print a problem's statement, hints or solutions")
    .argument("<problem>")
    .option("--hint <n>", "print the hints up to this one instead", asCount)
    .option("--solution", "print the solutions instead, each with its trade-off");
  withRoot(command)
    .addHelpText("after", examples("kata show PROBLEM", "kata show PROBLEM --hint 1", "kata show PROBLEM --solution"))
    .action(show);
}

async function show(problem: string, flags: Omit<ShowRequest, "problem">): Promise<void> {
  const { showProblem, shownText } = await import("../practice.ts");
  print(shownText(await showProblem({ ...flags, problem }, remark), stdoutPage()));
}
