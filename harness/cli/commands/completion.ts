import { Argument, type Command } from "commander";
import { COMPLETION_SCRIPTS } from "../../views/terminal/completion-scripts.ts";
import { completions } from "../complete.ts";
import { examples } from "../flags.ts";
import { print } from "../terminal.ts";

export function registerCompletion(program: Command): void {
  program
    .command("completion")
    .description("print a script that completes commands, flags and problems")
    .addArgument(new Argument("<shell>", "the shell to print it for").choices(Object.keys(COMPLETION_SCRIPTS)))
    .addHelpText(
      "after",
      examples('eval "$(kata completion bash)"', 'eval "$(kata completion zsh)"', "kata completion fish | source"),
    )
    .action((shell: string) => print(COMPLETION_SCRIPTS[shell] ?? ""));
  program
    .command("__complete", { hidden: true })
    .argument("[words...]")
    .action((words: string[]) =>
      print(
        completions(program, words)
          .map((choice) => `${choice}\n`)
          .join(""),
      ),
    );
}
