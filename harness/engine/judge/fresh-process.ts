import type { Converse } from "../../runtime/process/channel.ts";
import { decodeOutput } from "../../runtime/process/prints.ts";
import { runToEnd } from "../../runtime/process/run-to-end.ts";
import { exchange } from "./exchange.ts";
import { breachFault, crashFault, type Outcome, PRINTED_KEPT } from "./outcome.ts";
import { driverOutcome, enforcedLimits, type RunContext, startDriver, stdinOf } from "./run-context.ts";

async function runProgram(context: RunContext, payload: string): Promise<Outcome> {
  const { box, launch, limits, program } = context;
  const enforced = enforcedLimits(context, "program", limits.timeMs + (launch.startUpMs ?? 0), 0);
  const finished = await runToEnd(box, launch.fresh, enforced, stdinOf(program, payload));
  context.signal?.throwIfAborted();
  const { breach, stdout, stderr, outputFile } = finished;
  const usesFile = outputFile.length > 0;
  const failed = breach !== undefined || finished.code !== 0;
  const printed =
    (usesFile || failed ? decodeOutput(stdout.subarray(0, PRINTED_KEPT)) : "") + stderr.head().slice(0, PRINTED_KEPT);
  const memoryBytes = Math.max(0, finished.memoryBytes - launch.memoryAllowance.program);
  const measured = { ms: finished.cpuMs ?? finished.wallMs, memoryBytes, printed };
  const dying = breach && launch.wasDying?.(stderr.tail());
  if (dying) return { ...measured, fault: dying, printed: launch.withoutTrace?.(printed) ?? printed };
  if (breach) return { ...measured, fault: breachFault(breach, limits, stderr.bytes() + stdout.length) };
  if (!failed) return { ...measured, stdout: decodeOutput(usesFile ? outputFile : stdout) };
  const fault = crashFault({ ending: finished, output: stderr.tail() }, launch, "program", limits);
  return { ...measured, fault, printed: launch.withoutTrace?.(printed) ?? printed };
}

async function runFunction(context: RunContext, payload: string, converse: Converse | undefined): Promise<Outcome> {
  const { launch, limits } = context;
  const channel = await startDriver(context, launch.fresh, true);
  const reply = await channel.ask(
    `run ${payload}`,
    enforcedLimits(context, "function", limits.timeMs, payload.length),
    converse,
  );
  await channel.stop();
  context.signal?.throwIfAborted();
  if (reply.kind === "dropped") throw new Error("the driver ended before it was asked anything");
  const outcome = driverOutcome(context, channel, reply, limits.timeMs, true);
  const printed = channel.prints.head().slice(0, PRINTED_KEPT);
  return { ...outcome, printed: reply.kind !== "answer" ? (launch.withoutTrace?.(printed) ?? printed) : printed };
}

/** One case in a process of its own, with no shortcut. */
export function runFresh(context: RunContext, payload: string, explains = true): Promise<Outcome> {
  const { task, mode } = context.program;
  if (mode === "program") return runProgram(context, payload);
  return exchange(task, payload, (sent, converse) => runFunction(context, sent, converse), explains);
}
