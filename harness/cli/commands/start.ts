import type { Command } from "commander";
import { shortPath } from "../../problem/model/path.ts";
import { printableLine } from "../../problem/model/text.ts";
import { findToolchain } from "../../runtime/languages/toolchain.ts";
import { PROCESS_ISOLATION } from "../../runtime/process/isolation.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { shellWord } from "../../views/terminal/shell-word.ts";
import { examples, withRoot } from "../flags.ts";
import { paintFor, print, remark } from "../terminal.ts";

export function withLanguage(command: Command): Command {
  return command.option("--lang <language>", "ts, js, python, java or cpp (default: the last one you used, else ts)");
}

export function registerStart(program: Command): void {
  const command = program
    .command("start")
    .description("write a typed stub to solve a problem in")
    .argument("[problem]", "left out, the one that is best to do next");
  withRoot(withLanguage(command))
    .addHelpText("after", examples("kata start", "kata start PROBLEM --lang python"))
    .action(start);
}

async function start(named: string | undefined, flags: { root?: string; lang?: string }): Promise<void> {
  const practice = await import("../../features/practice/index.ts");
  const asked = flags.lang === undefined ? undefined : practice.languageNamed(flags.lang);
  const workspace = openWorkspace(flags.root);
  const learner = practice.openLearner(remark);
  const chosen = named === undefined ? practice.requireSuggestion(workspace, learner) : { id: named, reason: "" };
  const problem = await loadProblem(workspace, chosen.id);
  const working = practice.startFile(workspace, problem, learner, asked);
  practice.noteStart(learner, problem, working);

  const file = printableLine(shortPath(working.file));
  const root = flags.root === undefined ? "" : ` --root ${shellWord(flags.root)}`;
  const lines = [
    ...(chosen.reason ? [`Next is ${printableLine(problem.id)}: it is ${chosen.reason}.`, ""] : []),
    practice.titleLine(problem, paintFor(process.stdout)),
    working.isNew ? `wrote ${file}` : `${file} already exists, and is left as it is`,
    "",
    `Open it in your editor. To read the problem and have every save judged: kata watch${root}`,
  ];
  print(`${lines.join("\n")}\n`);
  const lookup = await findToolchain(working.language, PROCESS_ISOLATION);
  if (!lookup.toolchain) remark(`It cannot be judged yet: ${lookup.reason}; ${lookup.help}`);
}
