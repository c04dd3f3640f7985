import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { caseAsJson } from "../../engine/cases/case-text.ts";
import { writeStdin, writeStdout } from "../../engine/cases/stdin-layout.ts";
import { openSession } from "../../engine/judge/session.ts";
import type { Case } from "../../problem/model/case.ts";
import { decode } from "../../problem/model/codec.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { isUnder, type Problem, type Task } from "../../problem/model/problem.ts";
import { showCall } from "../../problem/model/show-value.ts";
import { clip, formatCount, plural, printableLine } from "../../problem/model/text.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { writeNewFile } from "../../runtime/workspace/write-file.ts";
import { jsonText, REPORT_FORMAT } from "../../views/data/json.ts";
import { alignColumns } from "../../views/terminal/width.ts";
import { examples, type SharedFlags, setUp, withSharedFlags } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { printVerbatim, remark, showStatus } from "../terminal.ts";

type Format = "json" | "text";

interface CasesFlags extends SharedFlags {
  write?: string;
  as?: Format;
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

function filesOf(task: Task, known: Case, format: Format): [suffix: string, text: string][] {
  const [input, output] = [decodeInput(task, known.payload), decode(known.expected)];
  if (format === "json") return [[".json", caseAsJson(input, output)]];
  if (task.kind === "text")
    return [
      [".in", String(input.stdin)],
      [".out", String(output)],
    ];
  if (task.kind === "function" && task.stdin)
    return [
      [".in", writeStdin(task, input)],
      [".out", writeStdout(task.returns, output)],
    ];
  throw new UserError({
    message: "this problem has no `stdin` layout, so its cases have no text form",
    help: "use --as json, or add `stdin` to the spec",
  });
}

/** A case whose name chooses its group or how it is checked has to be read back under that name. */
function keepsName({ groups, overrides }: Problem, { name }: Case): boolean {
  const named = [...groups.flatMap(({ cases }) => cases ?? []), ...overrides.map(([prefix]) => prefix)];
  const isPath = name.split("/").every((part) => /^[\p{L}\p{N}_][\p{L}\p{N}_ .+-]*$/u.test(part));
  return isPath && named.some((prefix) => isUnder(name, prefix));
}

function writeCases(problem: Problem, suite: Case[], folder: string, format: Format): void {
  const digits = String(suite.length).length;
  const files = suite.flatMap((known, index) => {
    const numbered = `${String(index + 1).padStart(digits, "0")}-${known.name.replace(/[^\w-]+/g, "-")}`;
    const stem = join(folder, keepsName(problem, known) ? known.name : numbered);
    return filesOf(problem.task, known, format).map(([suffix, text]) => ({ file: stem + suffix, text }));
  });
  const clash = files.find(({ file, text }) => existsSync(file) && readFileSync(file, "utf8") !== text);
  if (clash)
    throw new UserError({ message: `${clash.file} exists and holds something else`, help: "write to an empty folder" });
  for (const { file, text } of files) writeNewFile(file, text);
  remark(`wrote ${plural(suite.length, "case")} to ${folder}`);
}

async function run(id: string, flags: CasesFlags): Promise<void> {
  const outputs = planOutputs(flags.reporter ?? (flags.as === "json" ? [{ name: "json" }] : []));
  // No solution runs, so there is no isolation to try.
  const { workspace, settings } = setUp({ ...flags, isolation: "process" });
  const problem = await loadProblem(workspace, id);
  const { task } = problem;
  const session = openSession(workspace, problem, await settings);
  showStatus(`${problem.id}: making cases`);
  const suite = await session.suite();
  await session.close();
  if (flags.write !== undefined)
    return writeCases(problem, suite, flags.write, flags.as ?? (task.kind === "text" ? "text" : "json"));
  if (flags.as === "text") {
    for (const known of suite)
      for (const [suffix, text] of filesOf(task, known, "text"))
        printVerbatim(`==> ${printableLine(known.name)}${suffix} <==\n${text}`);
    return;
  }
  await writeOutputs(outputs, (name, paint) => {
    if (name === "json") {
      const cases = suite.map((known) => ({
        name: known.name,
        group: known.group,
        size: known.size,
        input: decodeInput(task, known.payload),
        output: decode(known.expected),
      }));
      return jsonText({ format: REPORT_FORMAT, problem: problem.id, seed: session.settings.seed, cases });
    }
    const rows = suite.map(({ name, group, size, payload }) => [
      printableLine(name),
      printableLine(group),
      formatCount(size),
      clip(showCall(task, decodeInput(task, payload), 50), 70),
    ]);
    const headings = ["case", "group", "size", "input"].map((heading) => paint.dim(heading));
    return `${alignColumns([headings, ...rows], [2]).join("\n")}\n\n${plural(suite.length, "case")}\n`;
  });
}
