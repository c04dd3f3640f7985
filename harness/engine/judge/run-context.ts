import type { Limits, Mode } from "../../problem/model/verdict.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import type { Launch } from "../../runtime/languages/language.ts";
import type { Box } from "../../runtime/process/box.ts";
import { type Channel, type DriverCommand, openChannel, type Reply } from "../../runtime/process/channel.ts";
import { writeStdin } from "../cases/stdin-layout.ts";
import { breachFault, crashFault, NOTHING_MEASURED, type Outcome, parseAnswer } from "./outcome.ts";
import type { Program } from "./prepare.ts";

/** A program in its box, and how to start it. Warm and fresh runs share it. */
export interface RunContext {
  /** For a caller who asks one case at a time, and shows each. */
  showsWarmPrints?: boolean | undefined;
  program: Program;
  limits: Limits;
  launch: Launch;
  box: Box;
  signal?: AbortSignal | undefined;
}

export function stdinOf({ task }: Program, payload: string): string {
  return task.kind === "function" ? writeStdin(task, decodeInput(task, payload)) : JSON.parse(payload);
}

/** The limits with what is not the solution's doing added: the runtime's memory, decoding, and 10 ms clock ticks. */
export function enforcedLimits(
  { limits, launch }: RunContext,
  mode: Mode,
  timeMs: number,
  requestLength: number,
): Limits {
  const allowanceMs = 30 + requestLength / 10_000;
  return { ...limits, timeMs: timeMs + allowanceMs, memoryBytes: limits.memoryBytes + launch.memoryAllowance[mode] };
}

export function startDriver(
  { box, limits, signal }: RunContext,
  command: DriverCommand,
  isFresh: boolean,
): Promise<Channel> {
  return openChannel(box, command, limits, isFresh).catch((error) => {
    signal?.throwIfAborted();
    throw error;
  });
}

/** Reads a driver's reply. Prints can be laid at one case's door only in a fresh process. */
export function driverOutcome(
  context: RunContext,
  channel: Channel,
  reply: Exclude<Reply, { kind: "dropped" }>,
  timeMs: number,
  isFresh: boolean,
): Outcome {
  const { launch, limits } = context;
  const { mode } = context.program;
  context.signal?.throwIfAborted();
  if (reply.kind === "breach") {
    const fault =
      launch.wasDying?.(channel.prints.tail()) ??
      breachFault(reply.breach, limits, isFresh ? channel.prints.bytes() : 0);
    return { ...NOTHING_MEASURED, ms: reply.breach === "time" ? timeMs : 0, fault };
  }
  if (reply.kind === "ended") {
    return {
      ...NOTHING_MEASURED,
      fault: crashFault({ ending: reply, output: channel.prints.tail() }, launch, mode, limits),
    };
  }
  const answer = parseAnswer(reply.line);
  if (!answer || answer.retire) void channel.stop();
  if (!answer) {
    return { ...NOTHING_MEASURED, fault: { verdict: "runtime-error", message: "wrote to the judge's own channel" } };
  }
  const { hint, error, stdout } = answer;
  // Some drivers have only the wall's clock, which on a busy machine passes a limit that the CPU time kept.
  const ms = answer.ms > timeMs ? Math.min(answer.ms, reply.cpuMs ?? answer.ms) : answer.ms;
  const memoryBytes = Math.max(reply.memoryBytes, answer.memoryBytes);
  const measured = { ms, memoryBytes, printed: "", hint };
  if (error) {
    return {
      ...measured,
      thrown: answer.thrown,
      fault: crashFault({ error, output: isFresh ? channel.prints.tail() : "" }, launch, mode, limits),
    };
  }
  // A driver's figures can count against its solution, never for it. Its clock decides only where the system has none.
  if (memoryBytes > limits.memoryBytes + launch.memoryAllowance.function) {
    return { ...measured, fault: breachFault("memory", limits) };
  }
  if (reply.cpuMs === undefined && ms > timeMs) return { ...measured, fault: breachFault("time", limits) };
  if (mode === "function") return { ms, memoryBytes, printed: "", hint, value: answer.value, probes: answer.probes };
  const isFlood = (stdout?.length ?? 0) > limits.outputBytes;
  return isFlood ? { ...measured, fault: breachFault("output", limits) } : { ...measured, stdout: stdout ?? "" };
}
