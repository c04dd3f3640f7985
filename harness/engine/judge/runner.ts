import { oneAtATime } from "../../problem/model/one-at-a-time.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import { driverPart } from "../../problem/types/payload.ts";
import type { Launch } from "../../runtime/languages/language.ts";
import type { Box } from "../../runtime/process/box.ts";
import { openBox } from "../../runtime/process/box.ts";
import type { DriverCommand } from "../../runtime/process/channel.ts";
import type { Standby } from "../../runtime/process/standby.ts";
import type { Question } from "./assess.ts";
import { exchange, isConversation } from "./exchange.ts";
import { runFresh } from "./fresh-process.ts";
import { interact } from "./interact.ts";
import type { Outcome } from "./outcome.ts";
import type { Program } from "./prepare.ts";
import { launchOf } from "./prepare.ts";
import { type RunContext, stdinOf } from "./run-context.ts";
import { streamOutcomes } from "./stream.ts";
import { warmProcess } from "./warm-process.ts";

/** Runs one compiled solution. A warm outcome that is a failure is only a suspicion until `runFresh` agrees. */
export interface Runner {
  program: Program;
  limits: Limits;
  hasWarm: boolean;
  /** In the long-lived process, or a fresh one if there is none. Calls may overlap. */
  run(payload: string, timeMs?: number): Promise<Outcome>;
  /** `run` for each in turn, sent ahead. Leaving the loop early ends what was sent. */
  stream(payloads: string[], timeMs?: () => number): AsyncGenerator<Outcome>;
  /** Unless `explains` is false, a failure may be run again in another way to find its cause. */
  runFresh(payload: string, explains?: boolean): Promise<Outcome>;
  /** `runFresh` for a case of any problem: an interactive one needs more than the payload. */
  runCase(problem: Problem, asked: Question): Promise<Outcome>;
  /** Makes `calls` calls over the payloads in the long-lived process; `ms` is their total wall time. */
  time(payloads: string[], calls: number, timeMs?: number): Promise<Outcome>;
  /** Starts the long-lived process ahead of need. */
  warmUp(): void;
  /** Ends the long-lived process; the next `run` starts another. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

export interface RunnerOptions extends Pick<RunContext, "showsWarmPrints"> {
  signal?: AbortSignal | undefined;
  /** Has the processes started before they are needed, for the next file too. */
  standby?: Standby | undefined;
  /** A core is free, so `stream` may run large cases two at a time. */
  spareCore?: boolean | undefined;
  /** No long-lived process is used, as for a program whose input is not known beforehand. */
  freshOnly?: boolean | undefined;
  /** Hears all that the processes write to standard error. */
  onStderr?(chunk: Buffer): void;
  /** Changes how the processes are started. */
  adjust?(launch: Launch): Launch;
}

function overheard(box: Box, onStderr: (chunk: Buffer) => void): Box {
  return {
    ...box,
    start(...given) {
      const started = box.start(...given);
      started.child.stderr?.on("data", onStderr);
      return started;
    },
  };
}

export async function openRunner(program: Program, limits: Limits, options: RunnerOptions = {}): Promise<Runner> {
  const { task, mode, toolchain, isolation, files } = program;
  const { signal, showsWarmPrints, standby } = options;
  const boxOptions = { isolation, files, mounts: toolchain.mounts };
  const plainBox = await (standby?.openBox ?? openBox)({ ...boxOptions, signal });
  const box = options.onStderr ? overheard(plainBox, options.onStderr) : plainBox;
  const launchIn = (folder: string): Launch => {
    const described = launchOf(program, limits, folder);
    return options.adjust?.(described) ?? described;
  };
  const context: RunContext = { program, limits, box, signal, showsWarmPrints, launch: launchIn(box.folder) };
  const hasWarm = context.launch.warm !== undefined && !options.freshOnly;
  const [main, second] = [warmProcess(context), warmProcess(context)];
  const encode = (payload: string): string =>
    mode === "function" ? driverPart(task, payload) : JSON.stringify(stdinOf(program, payload));
  const lineOf = (payload: string): string => `run ${encode(payload)}`;
  const converses = isConversation(task);
  const inTurn = oneAtATime();
  const run = (payload: string, timeMs = limits.timeMs): Promise<Outcome> => {
    if (!hasWarm) return runFresh(context, payload);
    if (!converses) return main.ask(lineOf(payload), timeMs);
    return inTurn(() => exchange(task, payload, (sent, converse) => main.ask(`run ${sent}`, timeMs, converse)));
  };
  const stop = async (forGood = false): Promise<void> =>
    void (await Promise.all([main.stop(forGood), second.stop(forGood)]));

  async function* stream(payloads: string[], timeMs = (): number => limits.timeMs): AsyncGenerator<Outcome> {
    const lanes = { main, second: options.spareCore ? second : undefined, lineOf };
    if (hasWarm && !converses) yield* streamOutcomes(lanes, payloads, timeMs);
    else for (const payload of payloads) yield await run(payload, timeMs());
  }

  return {
    program,
    limits,
    hasWarm,
    run,
    stream,
    runFresh: (payload, explains) => runFresh(context, payload, explains),
    runCase: (problem, asked) =>
      problem.isInteractive ? interact(problem, context, asked) : runFresh(context, asked.payload),
    time: (payloads, calls, timeMs = limits.timeMs) =>
      main.ask(`time ${calls} [${payloads.map(encode).join(",")}]`, timeMs),
    warmUp: () => (hasWarm ? main.start() : undefined),
    restart: () => stop(),
    async close() {
      await stop(true);
      await box.close();
      // After a cancellation, the next file is being judged already.
      if (signal?.aborted || !context.launch.warm?.canStandBy) return;
      const driversIn = (folder: string): DriverCommand[] => {
        const { warm, fresh } = launchIn(folder);
        // The second warm one takes the large cases, or shrinks a failure.
        return [...(warm ? [warm, warm] : []), ...(mode === "function" ? [fresh] : [])];
      };
      standby?.refill(boxOptions, driversIn, limits);
    },
  };
}
