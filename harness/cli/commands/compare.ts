import type { Command } from "commander";
import { selectSolutions } from "../../engine/judge/select.ts";
import { openSession } from "../../engine/judge/session.ts";
import { readSolution, SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import type { Comparison } from "../../engine/timing/comparison.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { solutionsIn } from "../../runtime/workspace/solutions.ts";
import { jsonText } from "../../views/data/json.ts";
import type { Paint } from "../../views/terminal/paint.ts";
import { asDuration, examples, type SharedFlags, setUp, withSharedFlags } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { EXIT, showStatus } from "../terminal.ts";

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
    .argument("[files...]", "left out, the workspace's solutions and the bundled ones")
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

async function run(id: string, files: string[], flags: CompareFlags): Promise<void> {
  if (flags.html === "") throw new UserError({ message: "--html names no file", help: "as in --html report.html" });
  const outputs = planOutputs(flags.reporter);
  if (flags.html !== undefined) outputs.push({ name: "html", file: flags.html });
  const { workspace, jobs, settings: choosing } = setUp(flags);
  const problem = await loadProblem(workspace, id);
  const settings = await choosing;
  const roots = files.length > 0 ? [] : [...new Set([workspace.root, problem.root])];
  const found = roots.flatMap((root) => solutionsIn(root, problem.id, SOURCE_EXTENSIONS));
  const solutions =
    found.length > 0
      ? found.map((file) => readSolution(problem, file))
      : await selectSolutions(workspace, problem, files, settings);

  showStatus(`${problem.id}: making cases`);
  const { compareSolutions } = await import("../../engine/timing/compare-solutions.ts");
  const session = openSession(workspace, problem, settings);
  const comparison = await compareSolutions(session, solutions, {
    durationMs: flags.for,
    jobs,
    onProgress: showStatus,
  });
  await session.close();

  await writeOutputs(outputs, async (name, paint) =>
    name === "html"
      ? (await import("../../views/html/comparison.ts")).htmlComparison(comparison)
      : (REPORTERS[name]?.(comparison, paint) ?? ""),
  );
  const results = comparison.entries.map(({ result }) => result);
  if (results.every(({ verdict }) => verdict === "skipped"))
    throw new UserError({
      message: "nothing could be compared",
      help: "`kata doctor` shows which toolchains are missing",
    });
  process.exitCode = results.every(({ ok }) => ok) ? EXIT.ok : EXIT.failed;
}
