import type { Command } from "commander";
import { scaffoldProblem } from "../../features/author/scaffold.ts";
import { shortPath } from "../../problem/model/path.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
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
      const files = scaffoldProblem(openWorkspace(flags.root), id);
      print(
        `${files.map((file) => `wrote ${shortPath(file)}\n`).join("")}\nEdit them, then check the problem with: kata verify ${id}\n`,
      );
    });
}
