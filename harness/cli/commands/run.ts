import { type Command, Option } from "commander";
import { judge } from "../../engine/judge/judge.ts";
import { mapConcurrently } from "../../engine/judge/pool.ts";
import { problemsWithSolutions, selectSolutions } from "../../engine/judge/select.ts";
import { openSession } from "../../engine/judge/session.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { RUN_REPORTERS } from "../../views/reporters.ts";
import { examples, setUp, withSharedFlags } from "../flags.ts";
import { planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { askedCase, keepFailure, type RunFlags, replayFlags, withSolutionFlags } from "../solution-flags.ts";
import { EXIT, progressOf, remark } from "../terminal.ts";

export function registerRun(program: Command): void {
  const command = program
    .command("run")
    .description("judge solutions")
    .argument("[problem]", "its id, or several with commas between; left out, every problem that has solutions")
    .argument("[files...]", "left out, the workspace's solutions of the problem")
    .option("--cases <dir>", "judge only the case files in this folder")
    .option("--case <name>", "run one case in full; `last` is the file's latest failure")
    .addOption(new Option("--input <yaml>", "run this input, such as '{n: 4}'").conflicts(["case", "cases"]))
    .option("--debug", "run one case with the terminal attached and no limits, for breakpoints")
    .option("--all", "go on after a failure");
  withReporters(withSharedFlags(withSolutionFlags(command)), Object.keys(RUN_REPORTERS))
    .addHelpText(
      "after",
      examples(
        "kata run PROBLEM mine.ts",
        "kata run PROBLEM mine.ts --case last",
        "kata run PROBLEM mine.py --input '{n: 4}'",
        "kata run PROBLEM mine.py --debug",
        "kata run --reporter json",
      ),
    )
    .action(run);
}

function checkDebuggable(solutions: Solution[], { isolation }: RunFlags): void {
  if (solutions.length > 1)
    throw new UserError({
      message: `--debug runs one solution, and there are ${solutions.length}`,
      help: "name one: kata run PROBLEM FILE --debug",
    });
  if (isolation === "sandbox" || isolation === "user")
    throw new UserError({
      message: `--debug gives the solution your terminal, so it cannot have \`${isolation}\` isolation`,
      help: "leave out --isolation, if you trust the file",
    });
}

/** Only a verdict on the problem's whole suite says anything about the learner's progress. */
async function recordAttempt(problem: Problem, solution: Solution, verdict: Verdict, flags: RunFlags): Promise<void> {
  if ([flags.input, flags.case, flags.cases].some((flag) => flag !== undefined)) return;
  const attempt = (await import("../../engine/judge/attempts.ts")).attemptOf(problem, solution, verdict);
  if (attempt) (await import("../../runtime/workspace/history.ts")).record(attempt, remark);
}

async function run(named: string | undefined, files: string[], flags: RunFlags & { debug?: boolean }): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const { workspace, jobs, settings: choosing } = setUp(flags, flags.cases ? [flags.cases] : []);
  const ids = named === undefined ? problemsWithSolutions(workspace) : named.split(",");
  if (ids.length === 0)
    throw new UserError({
      message: "there is nothing to judge",
      help: "name a problem and a file (kata run PROBLEM FILE), or put solutions in solutions/<problem>/",
    });
  const problems = await mapConcurrently(ids, 1, (id) => loadProblem(workspace, id));
  const settings = await choosing;
  const solutions = await mapConcurrently(problems, 1, (problem) =>
    selectSolutions(workspace, problem, files, settings, flags.as),
  );
  if (flags.debug) checkDebuggable(solutions.flat(), flags);

  const onEvent = progressOf(solutions.flat().length);
  const results: SolutionResult[] = [];
  for (const [index, problem] of problems.entries()) {
    onEvent({ kind: "preparing", problem: problem.id });
    const session = openSession(workspace, problem, settings, { casesFolder: flags.cases });
    const judgeOne = async (solution: Solution): Promise<SolutionResult> => {
      const asked = await askedCase(session, solution, flags);
      if (flags.debug) {
        const debugged = await (await import("../debug.ts")).runDebugged(session, solution, asked, outputs);
        keepFailure(workspace, problem, debugged, flags);
        return debugged;
      }
      // An input that was asked for by value is shown as it is.
      const shrinkMs = flags.input !== undefined || flags.case === "last" ? (flags.shrinkFor ?? 0) : flags.shrinkFor;
      const result = await judge(session, solution, {
        cases: asked && [asked],
        show: asked !== undefined,
        all: flags.all,
        spareCore: jobs >= 2 * (solutions[index]?.length ?? 1),
        shrinkMs,
        onEvent,
      });
      onEvent({ kind: "judged", result });
      keepFailure(workspace, problem, result, flags);
      await recordAttempt(problem, solution, result.verdict, flags);
      return result;
    };
    results.push(...(await mapConcurrently(solutions[index] ?? [], jobs, judgeOne)));
    await session.close();
  }

  const report = { seed: settings.seed, results, replayFlags: flags.case === "last" ? undefined : replayFlags(flags) };
  await writeOutputs(outputs, (name, paint) => RUN_REPORTERS[name]?.(report, paint) ?? "");
  if (results.every(({ verdict }) => verdict === "skipped"))
    throw new UserError({
      message: "nothing could be judged",
      help: "`kata doctor` shows which toolchains are missing",
    });
  process.exitCode = results.every(({ ok }) => ok) ? EXIT.ok : EXIT.failed;
}
