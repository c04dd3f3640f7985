import type { Command } from "commander";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import { jsonText, REPORT_FORMAT } from "../../views/data/json.ts";
import { examples, withRoot } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { remark } from "../terminal.ts";

export function registerProgress(program: Command): void {
  const command = program.command("progress").description("show what you have solved, and what is due for review");
  withReporters(withRoot(command), ["terminal", "json"])
    .addHelpText("after", examples("kata progress", "kata progress --reporter json"))
    .action(progress);
}

async function progress(flags: { root?: string; reporter?: Output[] }): Promise<void> {
  const practice = await import("../../features/practice/index.ts");
  const outputs = planOutputs(flags.reporter);
  const now = Date.now();
  const catalog = practice.readCatalog(openWorkspace(flags.root), remark);
  const rows = practice.problemRows(catalog, practice.openLearner(remark).progressOf, now);
  await writeOutputs(outputs, (name, paint) => {
    if (name === "terminal") return `${practice.progressLines(rows, now, paint).join("\n")}\n`;
    return jsonText({
      format: REPORT_FORMAT,
      solved: practice.countSolved(rows),
      total: rows.length,
      topics: practice.topicRows(rows),
      problems: rows.filter(({ status }) => status !== "new"),
    });
  });
}
