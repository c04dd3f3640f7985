import { createInterface } from "node:readline/promises";
import type { Command } from "commander";
import { type Day, dayWords } from "../../features/practice/days.ts";
import type { PlanRequest } from "../../features/practice/plan/plan.ts";
import { asMinutes, examples, withRoot } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeJsonOrLines } from "../outputs.ts";
import { remark } from "../terminal.ts";

export function registerPlan(program: Command): void {
  const command = program
    .command("plan")
    .description("set a study plan, or show today's work")
    .option("--list <name>", "the study list (default: blind75)")
    .option("--until <date>", 'the last day, such as 2027-02-03, "3 Feb" or "in 5 weeks"')
    .option("--minutes <n>", "the time that you have each day (default: 60)", asMinutes)
    .option("--all", "show every day, and every problem that was dropped")
    .option("--clear", "remove the plan");
  withReporters(withRoot(command), ["terminal", "json"])
    .addHelpText("after", examples('kata plan --list blind75 --until "in 5 weeks" --minutes 60', "kata plan"))
    .action(plan);
}

async function askWhich(days: Day[]): Promise<Day | undefined> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return undefined;
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  const choices = days.map((day, index) => `${index + 1} for ${dayWords(day)}`).join(", ");
  const answer = await reader.question(`Which day do you mean? Type ${choices}: `).catch(() => "");
  reader.close();
  return days[Number(answer) - 1];
}

async function plan(flags: PlanRequest & { all?: boolean; reporter?: Output[] }): Promise<void> {
  const { showPlan, planLines, planJson } = await import("../practice.ts");
  const outputs = planOutputs(flags.reporter);
  const shown = await showPlan(flags, remark, askWhich);
  await writeJsonOrLines(
    outputs,
    () => planJson(shown),
    (page) => planLines(shown, flags.all ?? false, page),
  );
}
