import type { Command } from "commander";
import { scaffoldProblem } from "../../features/author/scaffold.ts";
import { terminalScaffold } from "../../views/terminal/author.ts";
import { examples, withRoot } from "../flags.ts";
import { print } from "../terminal.ts";

export function registerNew(program: Command): void {
  withRoot(
    program
      .command("new")
      .description("write a small working problem to edit")
      .argument("<id>", "such as largest-value"),
  )
    .addHelpText("after", examples("kata new largest-value"))
    .action((id: string, flags: { root?: string }) => {
      print(terminalScaffold(id, scaffoldProblem({ root: flags.root, id })));
    });
}
