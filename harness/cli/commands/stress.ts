import { randomBytes } from "node:crypto";
import type { Command } from "commander";
import { selectSolutions } from "../../engine/judge/select.ts";
import { openSession } from "../../engine/judge/session.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import { stress } from "../../engine/judge/stress.ts";
import { VERSION } from "../../problem/model/package.ts";
import { formatDuration } from "../../problem/model/quantity.ts";
import { formatCount, plural, printableLine } from "../../problem/model/text.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { jsonText, REPORT_FORMAT, resultJson } from "../../views/data/json.ts";
import { failureReport, settingWords } from "../../views/terminal/run.ts";
import { asDuration, examples, setUp, withSharedFlags } from "../flags.ts";
import { planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { keepFailure, type RunFlags, replayFlags, withSolutionFlags } from "../solution-flags.ts";
import { EXIT, showStatus } from "../terminal.ts";

const DEFAULT_DURATION_MS = 10_000;

export function registerStress(program: Command): void {
  const command = program
    .command("stress")
    .description("run new cases until one fails")
    .argument("<problem>")
    .argument("<file>")
    .option("--for <time>", "when to stop (default: 10s)", asDuration);
  withReporters(withSharedFlags(withSolutionFlags(command)), ["terminal", "json"])
    .addHelpText("after", examples("kata stress PROBLEM mine.ts", "kata stress PROBLEM mine.ts --for 1m --save"))
    .action(run);
}

async function run(id: string, file: string, flags: RunFlags & { for?: number }): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const {
    workspace,
    jobs,
    settings: choosing,
  } = setUp({ ...flags, seed: flags.seed ?? randomBytes(4).toString("hex") });
  const problem = await loadProblem(workspace, id);
  const settings = await choosing;
  const [solution] = await selectSolutions(workspace, problem, [file], settings, flags.as);
  const session = openSession(workspace, problem, settings);
  const durationMs = flags.for ?? DEFAULT_DURATION_MS;
  const startedAt = performance.now();
  const onCount = (count: number): void =>
    showStatus(`${plural(count, "case")} passed`, (performance.now() - startedAt) / durationMs);
  const { count, elapsedMs, result } = await stress(
    session,
    { ...(solution as Solution), expectedVerdicts: undefined },
    { durationMs, jobs, onCount, shrinkMs: flags.shrinkFor },
  );
  await session.close();
  keepFailure(workspace, problem, result, flags);

  const { seed } = settings;
  await writeOutputs(outputs, (name, paint) => {
    if (name === "json")
      return jsonText({
        format: REPORT_FORMAT,
        version: VERSION,
        seed,
        passed: count,
        elapsedMs: Math.round(elapsedMs),
        results: [resultJson(result)],
      });
    const setting = settingWords(result, seed, paint);
    if (!result.ok)
      return `${failureReport(result, replayFlags(flags), paint)}\n${plural(count, "case")} passed before it  ${setting}\n`;
    const rate = formatCount(Math.round((count / elapsedMs) * 1000));
    const passed = `passed ${plural(count, "case")} in ${formatDuration(elapsedMs)}, ${rate} a second`;
    return `${paint.green("✓")} ${printableLine(result.solution)} ${passed}  ${setting}\n`;
  });
  process.exitCode = result.ok ? EXIT.ok : EXIT.failed;
}
