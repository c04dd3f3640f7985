import { type Command, InvalidArgumentError, Option } from "commander";
import type { HistoryRequest } from "../../features/practice/past/history.ts";
import type { AttemptName } from "../../features/practice/past/past.ts";
import { examples, withRoot } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeJsonOrLines } from "../outputs.ts";
import { remark } from "../terminal.ts";

function asAttempt(text: string): AttemptName {
  if (text === "last") return text;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give an attempt's number, or `last`.");
}

function asAttempts(text: string, earlier: AttemptName[] = []): AttemptName[] {
  const attempts = [...earlier, ...text.split(/,|\.\./).map(asAttempt)];
  if (attempts.length > 2) throw new InvalidArgumentError("Give one attempt or two.");
  return attempts;
}

export function registerHistory(program: Command): void {
  const command = program
    .command("history")
    .description("show, compare or restore past attempts at a problem, and keep notes on it")
    .argument("[problem]", "left out, the one you worked on last")
    .addOption(
      new Option("--show <n>", "print that attempt's code").argParser(asAttempt).conflicts(["diff", "restore"]),
    )
    .addOption(
      new Option("--diff <n...>", "what changed in that attempt, or between two")
        .argParser(asAttempts)
        .conflicts("restore"),
    )
    .option("--restore <n>", "put that attempt's code back in your file", asAttempt)
    .option("--note <text>", "add a note");
  withReporters(withRoot(command), ["terminal", "json"])
    .addHelpText(
      "after",
      examples("kata history PROBLEM", "kata history PROBLEM --diff 2 5", "kata history PROBLEM --restore last"),
    )
    .action(history);
}

async function history(problem: string | undefined, flags: HistoryRequest & { reporter?: Output[] }): Promise<void> {
  const { consultHistory, historyLines, historyJson } = await import("../practice.ts");
  const outputs = planOutputs(flags.reporter);
  const answer = await consultHistory({ ...flags, problem }, remark);
  await writeJsonOrLines(
    outputs,
    () => historyJson(answer),
    (page) => historyLines(answer, page),
  );
}
