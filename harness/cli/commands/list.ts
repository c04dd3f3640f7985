import { type Command, Option } from "commander";
import type { ListRequest } from "../../features/practice/overview.ts";
import { problemListJson } from "../../views/data/json.ts";
import { examples, withRoot } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeJsonOrLines } from "../outputs.ts";
import { remark } from "../terminal.ts";

export function registerList(program: Command): void {
  const command = program
    .command("list")
    .description("list the problems, and how far you are with each")
    .option("--list <name>", "a study list in its order, with your progress by topic")
    .option("--topic <name>", "only this topic")
    .addOption(new Option("--difficulty <level>", "only this difficulty").choices(["easy", "medium", "hard"]))
    .addOption(new Option("--status <status>", "only this status").choices(["new", "started", "solved", "due"]));
  withReporters(withRoot(command), ["terminal", "json"])
    .addHelpText(
      "after",
      examples(
        "kata list",
        "kata list --list NAME",
        "kata list --topic grid --difficulty easy",
        "kata list --status due",
      ),
    )
    .action(list);
}

async function list({ reporter, ...request }: ListRequest & { reporter?: Output[] }): Promise<void> {
  const { problemList, listLines } = await import("../practice.ts");
  const outputs = planOutputs(reporter);
  const listed = problemList(request, remark);
  await writeJsonOrLines(
    outputs,
    () => problemListJson(listed),
    ({ paint }) => listLines(listed, paint),
  );
}
