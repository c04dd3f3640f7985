import type { Command } from "commander";
import { UserError } from "../../problem/model/diagnostic.ts";
import { plural } from "../../problem/model/text.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { shellWord } from "../../views/terminal/shell-word.ts";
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

async function show(
  id: string,
  { root, hint, solution }: { root?: string; hint?: number; solution?: boolean },
): Promise<void> {
  const { hintLines, openLearner, solutionLines, statementLines, titleLine } = await import(
    "../../features/practice/index.ts"
  );
  const problem = await loadProblem(openWorkspace(root), id);
  const count = problem.hints.length;
  if (hint !== undefined && hint > count) {
    throw new UserError({
      message: `${problem.id} has ${count === 0 ? "no hints" : `only ${plural(count, "hint")}`}`,
      help: `${count === 0 ? "" : `give --hint ${count} to see them all, or `}give --solution`,
    });
  }
  const page = stdoutPage();
  const blocks = [[titleLine(problem, page.paint)]];
  if (hint !== undefined) blocks.push(hintLines(problem, hint, page));
  if (solution) blocks.push(solutionLines(problem, page));
  if (blocks.length === 1) {
    const name = shellWord(problem.id);
    const stuck = count === 0 ? "" : `   Stuck? kata show ${name} --hint 1`;
    blocks.push(statementLines(problem, page), [page.paint.dim(`Begin: kata start ${name}${stuck}`)]);
  }
  print(`${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`);
  if (hint === undefined && !solution) return;
  const learner = openLearner(remark);
  if (hint !== undefined) learner.note({ kind: "hint", problem: problem.id, hint });
  if (solution) learner.note({ kind: "solution", problem: problem.id });
}
