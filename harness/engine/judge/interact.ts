import { decodeBytes } from "../../problem/model/bytes.ts";
import { decode } from "../../problem/model/codec.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { checkingOf } from "../../problem/model/problem.ts";
import { clip } from "../../problem/model/text.ts";
import type { Fault } from "../../problem/model/verdict.ts";
import { converse } from "../../runtime/process/converse.ts";
import type { Question } from "./assess.ts";
import { isAcceptance, prepareCheckers, withValidator } from "./checker-program.ts";
import { recordDialogue } from "./dialogue.ts";
import type { Outcome } from "./outcome.ts";
import { breachFault, crashFault, PRINTED_KEPT } from "./outcome.ts";
import type { Program } from "./prepare.ts";
import type { RunContext } from "./run-context.ts";
import { enforcedLimits, stdinOf } from "./run-context.ts";

/** For a command that runs a solution without the judge between it and its input. */
export function refuseInteractive({ id, isInteractive }: Problem, command: string): void {
  if (!isInteractive) return;
  throw new UserError({
    message: `${command} cannot take ${id}, which is interactive`,
    help: `\`kata run ${id} FILE\` judges it, and with --case NAME shows a dialogue`,
  });
}

function deadlockMessage(withheld: Buffer, isMidLine: boolean): string {
  const line = clip(decodeBytes(withheld).trim().split("\n")[0] ?? "", 60);
  const cause = isMidLine
    ? "its last output has no line end, so the interactor may be waiting for the rest"
    : line
      ? `a flush may be missing: \`${line}\` came out only when its input was closed`
      : "flush the output after each line, read only what the interactor sends, and exit when the dialogue is over";
  return `deadlock: the solution and the interactor are both waiting, and neither writes\n${cause}`;
}

/** Runs one case of an interactive problem. A wrong answer comes back as a fault, since the interactor decides it. */
export async function interact(problem: Problem, context: RunContext, asked: Question): Promise<Outcome> {
  const { box, launch, limits, program, signal } = context;
  const [interactor] = await prepareCheckers(problem);
  const dialogue = recordDialogue();
  const { name } = asked;
  const checked = {
    name,
    input: stdinOf(program, asked.payload),
    answer: String(decode(asked.expected)),
    args: checkingOf(problem, name).checkerArgs,
  };
  return withValidator(interactor as Program, "interactor", checked, async (validator) => {
    const enforced = enforcedLimits(context, "program", limits.timeMs + (launch.startUpMs ?? 0), 0);
    const ended = await converse({ box, command: launch.fresh, limits: enforced }, validator, {
      onMessage: dialogue.add,
      accepts: isAcceptance,
    });
    signal?.throwIfAborted();
    const { solution, deadlock } = ended;
    const measured = {
      ms: solution.cpuMs,
      memoryBytes: Math.max(0, solution.memoryBytes - launch.memoryAllowance.program),
      printed: (deadlock?.printed ?? solution.stderr.head()).slice(0, PRINTED_KEPT),
      dialogue: dialogue.lines(),
    };
    const printed = launch.withoutTrace?.(measured.printed) ?? measured.printed;
    const failing = (fault: Fault): Outcome => ({ ...measured, printed, fault });
    const rejection = ended.interactor && validator.rejectionIn(ended.interactor);
    if (rejection) return failing({ verdict: "wrong-answer", message: rejection.message });
    if (deadlock)
      return failing({ verdict: "time-limit", message: deadlockMessage(deadlock.withheld, dialogue.isMidLine()) });
    if (solution.breach) return failing(breachFault(solution.breach, limits, solution.stderr.bytes()));
    if (solution.code === 0) return { ...measured, stdout: "" };
    return failing(crashFault({ ending: solution, output: solution.stderr.tail() }, launch, "program", limits));
  });
}
