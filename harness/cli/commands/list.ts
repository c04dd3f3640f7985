import { type Command, Option } from "commander";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { jsonText, REPORT_FORMAT } from "../../views/data/json.ts";
import { examples, withRoot } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { remark } from "../terminal.ts";

interface ListFlags {
  root?: string;
  topic?: string;
  difficulty?: string;
  status?: string;
  reporter?: Output[];
}

export function registerList(program: Command): void {
  const command = program
    .command("list")
    .description("list the problems, and how far you are with each")
    .option("--topic <name>", "only this topic")
    .addOption(new Option("--difficulty <level>", "only this difficulty").choices(["easy", "medium", "hard"]))
    .addOption(new Option("--status <status>", "only this status").choices(["new", "started", "solved", "due"]));
  withReporters(withRoot(command), ["terminal", "json"])
    .addHelpText("after", examples("kata list", "kata list --topic grid --difficulty easy", "kata list --status due"))
    .action(list);
}

async function list({ root, topic, difficulty, status, reporter }: ListFlags): Promise<void> {
  const { listLines, openLearner, problemRows, readCatalog, withTopic } = await import(
    "../../features/practice/index.ts"
  );
  const outputs = planOutputs(reporter);
  const catalog = readCatalog(openWorkspace(root), remark);
  const rows = problemRows(
    topic === undefined ? catalog : withTopic(catalog, topic),
    openLearner(remark).progressOf,
    Date.now(),
  );
  const problems = rows
    .filter((row) => !difficulty || row.difficulty === difficulty)
    .filter((row) => !status || row.status === status || (status === "solved" && row.status === "due"));
  await writeOutputs(outputs, (name, paint) =>
    name === "json" ? jsonText({ format: REPORT_FORMAT, problems }) : `${listLines(problems, paint).join("\n")}\n`,
  );
}
