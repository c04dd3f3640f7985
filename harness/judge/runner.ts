import { writeStdin } from "../cases/stdin-layout.ts";
import { SMALL_PAYLOAD } from "../cases/suite.ts";
import type { Launch } from "../languages/language.ts";
import { decodeBytes } from "../model/text.ts";
import type { Limits } from "../model/verdict.ts";
import { decodeInput } from "../model/wire.ts";
import { openBox } from "../process/box.ts";
import { type Channel, openChannel, type Reply } from "../process/channel.ts";
import { runToEnd } from "../process/run-to-end.ts";
import { breachFault, crashFault, NOTHING_MEASURED, type Outcome, parseAnswer } from "./outcome.ts";
import type { Program } from "./prepare.ts";

/** Small cases are sent this far ahead. Large ones go alone, so that no work on one can hide in another's time. */
const WINDOW = 128;
const PRINTED_KEPT = 8000;

/** Runs one compiled solution. A warm outcome that is a failure is only a suspicion until `runFresh` agrees. */
export interface Runner {
  program: Program;
  limits: Limits;
  hasWarm: boolean;
  /** In the long-lived process, or a fresh one if there is none. Calls may overlap. */
  run(payload: string, timeMs?: number): Promise<Outcome>;
  /** `run` for each in turn, sent ahead. Leaving the loop early ends what was sent. */
  stream(payloads: string[], timeMs?: () => number): AsyncGenerator<Outcome>;
  runFresh(payload: string): Promise<Outcome>;
  /** Makes `calls` calls over the payloads in the long-lived process; `ms` is their total wall time. */
  time(payloads: string[], calls: number, timeMs?: number): Promise<Outcome>;
  /** Ends the long-lived process; the next `run` starts another. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

export interface RunnerOptions {
  signal?: AbortSignal | undefined;
  /** Changes how the processes are started. */
  adjust?(launch: Launch): Launch;
}

export function stdinOf({ task }: Program, payload: string): string {
  return task.kind === "function" ? writeStdin(task, decodeInput(task, payload)) : JSON.parse(payload);
}

/** The driver spends some of a case's time on decoding it, and the system counts in ticks of 10 ms. */
function allowanceMs(length: number): number {
  return 30 + length / 10_000;
}

export async function openRunner(
  program: Program,
  limits: Limits,
  { signal, adjust }: RunnerOptions = {},
): Promise<Runner> {
  const { task, mode, toolchain, isolation, files, solution } = program;
  const box = await openBox({ isolation, files, mounts: toolchain.mounts, signal });
  const described = solution.language.launch({
    task,
    mode,
    source: solution.source,
    toolchain,
    limits,
    files,
    folder: box.folder,
  });
  const launch = adjust?.(described) ?? described;
  const enforced = (length: number, timeMs: number, allowance: number): Limits => ({
    ...limits,
    timeMs: timeMs + allowanceMs(length),
    memoryBytes: limits.memoryBytes + allowance,
  });
  const forDriver = (length: number, timeMs: number): Limits =>
    enforced(length, timeMs, launch.memoryAllowance.function);
  const encode = (payload: string): string =>
    mode === "function" ? payload : JSON.stringify(stdinOf(program, payload));

  let closed = false;
  let warm: Promise<Channel> | undefined;
  const restart = async (): Promise<void> => {
    const stopping = warm;
    warm = undefined;
    await stopping?.then(
      (channel) => channel.stop(),
      () => {},
    );
  };

  const interpret = (
    reply: Exclude<Reply, { kind: "dropped" }>,
    channel: Channel,
    timeMs: number,
    isFresh: boolean,
  ): Outcome => {
    signal?.throwIfAborted();
    const output = (): string => channel.prints.tail();
    if (reply.kind === "breach")
      return {
        ...NOTHING_MEASURED,
        ms: reply.breach === "time" ? timeMs : 0,
        fault: breachFault(reply.breach, limits, isFresh ? channel.prints.bytes() : 0),
      };
    if (reply.kind === "ended")
      return { ...NOTHING_MEASURED, fault: crashFault({ ending: reply, output: output() }, launch, mode, limits) };
    const answer = parseAnswer(reply.line);
    if (!answer || answer.retire) void channel.stop();
    if (!answer)
      return { ...NOTHING_MEASURED, fault: { verdict: "runtime-error", message: "wrote to the judge's own channel" } };
    const measured = {
      ms: answer.ms,
      memoryBytes: Math.max(reply.memoryBytes, answer.memoryBytes),
      printed: "",
      hint: answer.hint,
    };
    if (answer.error)
      return {
        ...measured,
        fault: crashFault({ error: answer.error, output: isFresh ? output() : "" }, launch, mode, limits),
      };
    // A driver's figures can count against its solution, never for it. Its clock decides only where the system has none to read.
    if (measured.memoryBytes > limits.memoryBytes + launch.memoryAllowance.function)
      return { ...measured, fault: breachFault("memory", limits) };
    if (reply.cpuMs === undefined && answer.ms > timeMs) return { ...measured, fault: breachFault("time", limits) };
    if (answer.stdout === undefined)
      return mode === "function" ? { ...measured, value: answer.value } : { ...measured, stdout: "" };
    return answer.stdout.length > limits.outputBytes
      ? { ...measured, fault: breachFault("output", limits) }
      : { ...measured, stdout: answer.stdout };
  };

  /** Resolves to undefined when the process was lost over another request. */
  const askOnce = async (line: string, timeMs: number): Promise<Outcome | undefined> => {
    warm ??= openChannel(box, launch.warm ?? launch.fresh, limits, false);
    const opening = warm;
    const channel = await opening.catch((error) => {
      signal?.throwIfAborted();
      throw error;
    });
    const reply = await channel.ask(line, forDriver(line.length, timeMs));
    const outcome = reply.kind === "dropped" ? undefined : interpret(reply, channel, timeMs, false);
    // Its peak never comes down, so a process that was over the limit once is of no more use.
    if (outcome?.fault?.verdict === "memory-limit") void channel.stop();
    if (!channel.isOpen() && warm === opening) warm = undefined;
    return outcome;
  };
  const ask = async (line: string, timeMs: number): Promise<Outcome> => {
    for (let attempt = 0; attempt < 10_000 && !closed; attempt++) {
      const outcome = await askOnce(line, timeMs);
      if (outcome) return outcome;
    }
    throw new Error("the driver was stopped before it answered");
  };

  const runProgram = async (payload: string): Promise<Outcome> => {
    const stdin = stdinOf(program, payload);
    const finished = await runToEnd(
      box,
      launch.fresh,
      enforced(0, limits.timeMs + (launch.startUpMs ?? 0), launch.memoryAllowance.program),
      stdin,
    );
    signal?.throwIfAborted();
    const usesFile = finished.outputFile.length > 0;
    const failed = finished.breach !== undefined || finished.code !== 0;
    const printed =
      (usesFile || failed ? decodeBytes(finished.stdout.subarray(0, PRINTED_KEPT)) : "") +
      finished.stderr.head().slice(0, PRINTED_KEPT);
    const measured = {
      ms: finished.cpuMs ?? finished.wallMs,
      memoryBytes: Math.max(0, finished.memoryBytes - launch.memoryAllowance.program),
      printed,
    };
    if (finished.breach)
      return {
        ...measured,
        fault: breachFault(finished.breach, limits, finished.stderr.bytes() + finished.stdout.length),
      };
    if (!failed) return { ...measured, stdout: decodeBytes(usesFile ? finished.outputFile : finished.stdout) };
    const fault = crashFault({ ending: finished, output: finished.stderr.tail() }, launch, mode, limits);
    return { ...measured, fault, printed: launch.withoutTrace?.(printed) ?? printed };
  };

  const runFresh = async (payload: string): Promise<Outcome> => {
    if (mode === "program") return runProgram(payload);
    const channel = await openChannel(box, launch.fresh, limits, true).catch((error) => {
      signal?.throwIfAborted();
      throw error;
    });
    const reply = await channel.ask(`run ${payload}`, forDriver(payload.length, limits.timeMs));
    await channel.stop();
    const outcome = interpret(
      reply.kind === "dropped" ? { kind: "ended", code: null, signal: "SIGKILL" } : reply,
      channel,
      limits.timeMs,
      true,
    );
    const printed = channel.prints.head().slice(0, PRINTED_KEPT);
    return { ...outcome, printed: reply.kind === "ended" ? (launch.withoutTrace?.(printed) ?? printed) : printed };
  };

  const run = (payload: string, timeMs = limits.timeMs): Promise<Outcome> =>
    launch.warm ? ask(`run ${encode(payload)}`, timeMs) : runFresh(payload);

  return {
    program,
    limits,
    hasWarm: launch.warm !== undefined,
    run,
    runFresh,
    time: (payloads, calls, timeMs = limits.timeMs) => ask(`time ${calls} [${payloads.map(encode).join(",")}]`, timeMs),
    restart,
    async *stream(payloads, timeMs = () => limits.timeMs) {
      const isSmall = (index: number): boolean =>
        (payloads[index]?.length ?? Number.POSITIVE_INFINITY) <= SMALL_PAYLOAD;
      let sent: Promise<Outcome | undefined>[] = [];
      try {
        for (const [index, payload] of payloads.entries()) {
          // Topped up by the half window, so that requests share a write.
          const topUp = launch.warm && sent.length <= WINDOW / 2 && isSmall(index);
          while (topUp && sent.length < WINDOW && isSmall(index + sent.length)) {
            const asked = askOnce(`run ${encode(payloads[index + sent.length] ?? "")}`, timeMs());
            asked.catch(() => {});
            sent.push(asked);
          }
          const outcome = await sent.shift();
          if (!outcome) sent = [];
          yield outcome ?? (await run(payload, timeMs()));
        }
      } finally {
        if (sent.length > 0) await restart();
      }
    },
    async close() {
      closed = true;
      await restart();
      await box.close();
    },
  };
}
