import type { Command } from "commander";
import { progressJson } from "../../views/data/json.ts";
import { examples, withRoot } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeJsonOrLines } from "../outputs.ts";
import { remark } from "../terminal.ts";

export function registerProgress(program: Command): void {
  const command = program.command("progress").description("show what you have solved, and what is due for review");
  withReporters(withRoot(command), ["terminal", "json"])
    .addHelpText("after", examples("kata progress", "kata progress --reporter json"))
    .action(progress);
}

async function progress(flags: { root?: string; reporter?: Output[] }): Promise<void> {
  const { progressReport, progressLines } = await import("../practice.ts");
  const outputs = planOutputs(flags.reporter);
  const report = progressReport(flags, remark);
  await writeJsonOrLines(
    outputs,
    () => progressJson(report),
    ({ paint }) => progressLines(report, paint),
  );
}
