import { type Command, Option } from "commander";
import type { CaseFormat } from "../../features/run/cases.ts";
import { casesAsText, listCases, writeCases } from "../../features/run/cases.ts";
import { plural } from "../../problem/model/text.ts";
import { casesJson } from "../../views/data/json.ts";
import { terminalCases, terminalCaseText } from "../../views/terminal/cases.ts";
import { examples, requestFrom, type SharedFlags, withSharedFlags } from "../flags.ts";
import { followRun } from "../follow-run.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { printVerbatim, remark } from "../terminal.ts";

interface CasesFlags extends SharedFlags {
  write?: string;
  as?: CaseFormat;
  reporter?: Output[];
}

export function registerCases(program: Command): void {
  const command = program
    .command("cases")
    .description("list or write a problem's suite")
    .argument("<problem>")
    .option("--write <dir>", "write each case to a file in this folder")
    .addOption(new Option("--as <format>", "json, or text for .in and .out files").choices(["json", "text"]));
  withReporters(withSharedFlags(command), ["terminal", "json"])
    .addHelpText("after", examples("kata cases PROBLEM", "kata cases PROBLEM --write tests --as text --seed mine"))
    .action(run);
}

async function run(problem: string, flags: CasesFlags): Promise<void> {
  const outputs = planOutputs(flags.reporter ?? (flags.as === "json" ? [{ name: "json" }] : []));
  const request = { ...requestFrom(flags), problem };
  if (flags.write !== undefined) {
    const count = await writeCases({ ...request, folder: flags.write, format: flags.as }, followRun());
    return remark(`wrote ${plural(count, "case")} to ${flags.write}`);
  }
  if (flags.as === "text") {
    for (const text of await casesAsText(request, followRun())) printVerbatim(terminalCaseText(text));
    return;
  }
  const list = await listCases(request, followRun());
  await writeOutputs(outputs, (name, paint) => (name === "json" ? casesJson(list) : terminalCases(list, paint)));
}
