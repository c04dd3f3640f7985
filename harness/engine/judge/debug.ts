import { existsSync } from "node:fs";
import { totalmem } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Case } from "../../problem/model/case.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { CaseResult, SolutionResult } from "../../problem/model/result.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import { entryStops } from "../../runtime/languages/entry-stops.ts";
import type { Crash } from "../../runtime/languages/language.ts";
import { askAttached, MAX_OUTPUT_BYTES, runAttached } from "../../runtime/process/attached.ts";
import { openBox, writeFiles } from "../../runtime/process/box.ts";
import { PROCESS_ISOLATION } from "../../runtime/process/isolation.ts";
import { decodeOutput } from "../../runtime/process/prints.ts";
import { assess } from "./assess.ts";
import type { Debugged } from "./choose-debugger.ts";
import { withDebugger } from "./choose-debugger.ts";
import { caseDetail } from "./detail.ts";
import { exchange } from "./exchange.ts";
import { refuseInteractive } from "./interact.ts";
import { judge } from "./judge.ts";
import { withMayThrow } from "./may-throw.ts";
import { crashFault, NOTHING_MEASURED, type Outcome, parseAnswer } from "./outcome.ts";
import { launchOf, prepare } from "./prepare.ts";
import { stdinOf } from "./run-context.ts";
import { scoreGroups, totalOf } from "./score.ts";
import type { Session } from "./session.ts";
import { limitsFor } from "./settings.ts";
import type { Solution } from "./solution.ts";
import { identify, unjudgedResult } from "./unjudged.ts";

const ROOMY_HEAP_BYTES = 4096 * MEGABYTE;

/** Where the solution's standard output goes. */
export interface DebugOutput {
  fd: number;
  write(chunk: Buffer): unknown;
}

export interface DebugOptions {
  output: DebugOutput;
  /** Somebody is there to type a debugger's commands. */
  hasTerminal: boolean;
  say(message: string): void;
}

/**
 * The judge enforces none of these, but a runtime sizes its heap by them. It may claim that heap as it starts, so the
 * figure has to be one that the machine can spare.
 */
function roomyLimits({ memoryBytes }: Limits): Limits {
  const spare = Math.min(totalmem() / 4, ROOMY_HEAP_BYTES);
  return { timeMs: 2 ** 31 - 1, memoryBytes: Math.max(memoryBytes, spare), outputBytes: MAX_OUTPUT_BYTES };
}

async function runInTerminal(
  problem: Problem,
  { program, tool }: Debugged,
  payload: string,
  limits: Limits,
  output: DebugOutput,
): Promise<Outcome> {
  const { task, mode, solution } = program;
  const { source, helpers, language } = solution;
  const originals = { folder: dirname(resolve(solution.file)), source, helpers };
  const files = language.forDebugging?.(program.files, mode, originals) ?? program.files;
  const box = await openBox({ isolation: PROCESS_ISOLATION, files, mounts: [] });
  try {
    const launch = withMayThrow(problem, launchOf({ ...program, files }, limits, box.folder));
    const plain = launch.debug ?? launch.fresh;
    const leftFile = join(box.exchangeFolder, "left");
    const { entry, outline } = program;
    const stops = typeof entry === "object" ? entryStops(entry, outline) : [];
    const { executable = "" } = tool ?? {};
    const request = { executable, command: plain, files, folder: box.folder, originals, stops, outline, leftFile };
    const { command, files: added } = tool?.debugger.start(request) ?? { command: plain, files: {} };
    writeFiles(box.folder, added);
    const crashed = (crash: Omit<Crash, "output">): Outcome => {
      if (existsSync(leftFile))
        throw new UserError({
          message: `${tool?.debugger.name} ended before the case did, so there is no verdict`,
          help: "`cont` lets the case run to its end",
        });
      return { ...NOTHING_MEASURED, fault: crashFault({ ...crash, output: "" }, launch, mode, limits) };
    };
    if (mode === "program") {
      const echo = (chunk: Buffer): unknown => output.write(chunk);
      const ran = await runAttached(command, stdinOf(program, payload), box.exchangeFolder, echo);
      return ran.ending.code === 0 ? { ...NOTHING_MEASURED, stdout: decodeOutput(ran.output) } : crashed(ran);
    }
    return await exchange(task, payload, async (sent, converse) => {
      const { line, ending } = await askAttached(command, `run ${sent}`, output.fd, converse);
      const answer = line === undefined ? undefined : parseAnswer(line);
      if (!answer) return crashed({ ending });
      const { ms, hint, error, value } = answer;
      return error ? { ...crashed({ error }), hint } : { ...NOTHING_MEASURED, ms, hint, value };
    });
  } finally {
    await box.close();
  }
}

/** Runs one case with the terminal attached, uncontained and without limits, and checks its answer as usual. */
export async function debugCase(
  session: Session,
  solution: Solution,
  asked: Case,
  { output, hasTerminal, say }: DebugOptions,
): Promise<SolutionResult> {
  const { problem, settings } = session;
  refuseInteractive(problem, "--debug");
  const program = await prepare(problem.task, solution, { isolation: settings.isolation });
  // Nothing can run, which `judge` words as it always does.
  if (program.kind !== "ready") return judge(session, solution, { cases: [] });
  const limits = roomyLimits(limitsFor(problem, solution.language, settings));
  const debugged = await withDebugger(program, hasTerminal, say);
  const assessment = await assess(
    problem,
    asked,
    await runInTerminal(problem, debugged, asked.payload, limits, output),
  );
  const verdict = assessment.fault?.verdict ?? "accepted";
  const detail = caseDetail(problem, program, asked, assessment);
  const cases: CaseResult[] = [{ name: asked.name, group: asked.group, verdict, cpuMs: assessment.outcome.ms }];
  const groups = scoreGroups(problem.groups, [asked], cases);
  return {
    ...unjudgedResult(session, identify(solution), verdict, detail),
    ...(verdict === "accepted" && { ok: true, failure: undefined, shown: detail }),
    mode: program.mode,
    isolation: PROCESS_ISOLATION.level,
    score: totalOf(groups, "score"),
    maxScore: totalOf(groups, "maxScore"),
    groups,
    cases,
  };
}
