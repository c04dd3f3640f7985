import type { Command } from "commander";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { terminalImport } from "../../views/terminal/author.ts";
import { examples, withRoot } from "../flags.ts";
import { paintFor, print } from "../terminal.ts";

export function registerImport(program: Command): void {
  const command = program
    .command("import")
    .description("bring in a Kattis package, an Exercism exercise or a folder of tests")
    .argument("<path>", "a folder, a zip of one, or a canonical-data.json")
    .option("--id <id>", "what to call the problem (default: its folder's name)");
  withRoot(command)
    .addHelpText(
      "after",
      examples("kata import hello.zip", "kata import exercises/leap", "kata import test --id two-knights"),
    )
    .action(run);
}

async function run(path: string, flags: { root?: string; id?: string }): Promise<void> {
  const { importProblems } = await import("../../features/import/import-problems.ts");
  const problems = await importProblems(openWorkspace(flags.root), path, flags.id);
  print(terminalImport(problems, paintFor(process.stdout)));
}
