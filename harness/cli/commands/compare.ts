import type { Command } from "commander";
import type { Comparison } from "../../engine/timing/comparison.ts";
import type { CompareEvent } from "../../features/compare/compare.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { jsonText } from "../../views/data/json.ts";
import type { Paint } from "../../views/terminal/paint.ts";
import { statusOfResults } from "../exit.ts";
import { asDuration, examples, requestFrom, type SharedFlags, withSharedFlags } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { showStatus } from "../terminal.ts";

interface CompareFlags extends SharedFlags {
  reporter?: Output[];
  html?: string;
  for?: number;
}

const REPORTERS: Record<string, (comparison: Comparison, paint: Paint) => Promise<string>> = {
  terminal: async (comparison, paint) =>
    (await import("../../views/terminal/comparison.ts")).terminalComparison(comparison, paint),
  json: async (comparison) =>
    jsonText((await import("../../views/data/comparison-json.ts")).comparisonJson(comparison)),
  markdown: async (comparison) =>
    (await import("../../views/data/comparison-markdown.ts")).markdownComparison(comparison),
};

export function registerCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("speed, memory and growth side by side")
    .argument("<problem>")
    .argument("[files...]", "one is compared with the model solution; left out, the workspace's and the bundled ones")
    .option(
      "--for <time>",
      "about how long to take; longer gives tighter intervals (default: 10s for four)",
      asDuration,
    )
    .option("--html <file>", "also write a page with charts and the sources");
  withReporters(withSharedFlags(command), Object.keys(REPORTERS))
    .addHelpText(
      "after",
      examples(
        "kata compare PROBLEM",
        "kata compare PROBLEM mine.py theirs.ts --html report.html",
        "kata compare PROBLEM old.ts new.ts --for 1m --reporter markdown",
      ),
    )
    .action(run);
}

function follow(event: CompareEvent): void {
  if (event.kind === "preparing") showStatus(`${event.problem}: making cases`);
  else if (event.step === "timing") showStatus(`timing, process ${event.processes}`, event.fraction);
  else showStatus(`${event.step === "growth" ? "growth of" : "judging"} ${event.solution}`, event.fraction);
}

async function run(problem: string, files: string[], flags: CompareFlags): Promise<void> {
  if (flags.html === "") throw new UserError({ message: "--html names no file", help: "as in --html report.html" });
  const outputs = planOutputs(flags.reporter);
  if (flags.html !== undefined) outputs.push({ name: "html", file: flags.html });
  const { compare } = await import("../../features/compare/compare.ts");
  const comparison = await compare(
    { ...requestFrom(flags), problem, files, durationMs: flags.for },
    { onEvent: follow },
  );

  await writeOutputs(outputs, async (name, paint) =>
    name === "html"
      ? (await import("../../views/html/comparison.ts")).htmlComparison(comparison)
      : (REPORTERS[name]?.(comparison, paint) ?? ""),
  );
  const results = comparison.entries.map(({ result }) => result);
  process.exitCode = statusOfResults(results, "compared");
}
