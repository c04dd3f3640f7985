import type { Command } from "commander";
import { scaffoldProblem } from "../../features/author/scaffold.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { readSource } from "../../runtime/languages/sources.ts";
import { terminalScaffold } from "../../views/terminal/author.ts";
import { terminalPaste } from "../../views/terminal/paste.ts";
import { examples, withRoot } from "../flags.ts";
import { paintFor, print, remark } from "../terminal.ts";

interface Flags {
  root?: string;
  from?: string;
  reference?: string;
}

export function registerNew(program: Command): void {
  withRoot(
    program
      .command("new")
      .description("make a problem from a paste, or write a small working one to edit")
      .argument("<id>", "such as largest-value")
      .option("--from <file>", "a problem as copied from a page, or as Markdown or HTML; - is standard input")
      .option("--reference <file>", "with --from: a right solution, however slow"),
  )
    .addHelpText("after", examples("kata new largest-value", "kata new pair-sum --from page.txt --reference brute.py"))
    .action(run);
}

async function run(id: string, { root, from, reference }: Flags): Promise<void> {
  if (from === undefined) {
    if (reference === undefined) return print(terminalScaffold(id, scaffoldProblem({ root, id })));
    throw new UserError({ message: "--reference goes with --from", help: "add --from FILE, or leave --reference out" });
  }
  const { pastedText, problemFromPaste } = await import("../../features/author/from-paste.ts");
  const solution = reference === undefined ? undefined : readSource(reference);
  if (from === "-" && process.stdin.isTTY)
    remark("Paste the problem, then press Enter and Ctrl-D (Ctrl-Z on Windows).");
  const text = await pastedText(from === "-" ? process.stdin : from);
  print(terminalPaste(await problemFromPaste({ root, id, text, reference: solution }), paintFor(process.stdout)));
}
