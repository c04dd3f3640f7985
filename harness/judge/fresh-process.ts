import { decodeBytes } from "../model/text.ts";
import { runToEnd } from "../process/run-to-end.ts";
import { breachFault, crashFault, type Outcome } from "./outcome.ts";
import { driverOutcome, enforcedLimits, type Stage, startDriver, stdinOf } from "./stage.ts";

const PRINTED_KEPT = 8000;

async function runProgram(stage: Stage, payload: string): Promise<Outcome> {
  const { box, launch, limits, program } = stage;
  const enforced = enforcedLimits(stage, "program", limits.timeMs + (launch.startUpMs ?? 0), 0);
  const finished = await runToEnd(box, launch.fresh, enforced, stdinOf(program, payload));
  stage.signal?.throwIfAborted();
  const { breach, stdout, stderr, outputFile } = finished;
  const usesFile = outputFile.length > 0;
  const failed = breach !== undefined || finished.code !== 0;
  const printed =
    (usesFile || failed ? decodeBytes(stdout.subarray(0, PRINTED_KEPT)) : "") + stderr.head().slice(0, PRINTED_KEPT);
  const memoryBytes = Math.max(0, finished.memoryBytes - launch.memoryAllowance.program);
  const measured = { ms: finished.cpuMs ?? finished.wallMs, memoryBytes, printed };
  if (breach) return { ...measured, fault: breachFault(breach, limits, stderr.bytes() + stdout.length) };
  if (!failed) return { ...measured, stdout: decodeBytes(usesFile ? outputFile : stdout) };
  const fault = crashFault({ ending: finished, output: stderr.tail() }, launch, "program", limits);
  return { ...measured, fault, printed: launch.withoutTrace?.(printed) ?? printed };
}

async function runFunction(stage: Stage, payload: string): Promise<Outcome> {
  const { launch, limits } = stage;
  const channel = await startDriver(stage, launch.fresh, true);
  const reply = await channel.ask(`run ${payload}`, enforcedLimits(stage, "function", limits.timeMs, payload.length));
  await channel.stop();
  stage.signal?.throwIfAborted();
  if (reply.kind === "dropped") throw new Error("the driver ended before it was asked anything");
  const outcome = driverOutcome(stage, channel, reply, limits.timeMs, true);
  const printed = channel.prints.head().slice(0, PRINTED_KEPT);
  return { ...outcome, printed: reply.kind === "ended" ? (launch.withoutTrace?.(printed) ?? printed) : printed };
}

/** One case in a process of its own, with no shortcut. */
export function runFresh(stage: Stage, payload: string): Promise<Outcome> {
  return stage.program.mode === "program" ? runProgram(stage, payload) : runFunction(stage, payload);
}
