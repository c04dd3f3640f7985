import type { Command } from "commander";
import { examples, withLanguage, withRoot } from "../flags.ts";
import { paintFor, print, remark } from "../terminal.ts";

export function registerStart(program: Command): void {
  const command = program
    .command("start")
    .description("write a typed stub to solve a problem in")
    .argument("[problem]", "left out, the next of your plan, or else the one that is best to do next")
    .option("--fresh", "solve it again from a new stub, beside your earlier files");
  withRoot(withLanguage(command))
    .addHelpText("after", examples("kata start", "kata start PROBLEM --lang python"))
    .action(start);
}

async function start(
  problem: string | undefined,
  { root, lang, fresh }: { root?: string; lang?: string; fresh?: boolean },
): Promise<void> {
  const { startProblem, startedText } = await import("../practice.ts");
  const started = await startProblem({ root, problem, language: lang, fresh }, remark);
  print(startedText(started, root, paintFor(process.stdout)));
  const missing = started.missingToolchain;
  if (missing) remark(`It cannot be judged yet: ${missing.reason}; ${missing.help}`);
}
