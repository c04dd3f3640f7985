import { join } from "node:path";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { DriverCommand } from "../../process/channel.ts";
import { OUT_OF_MEMORY, STACK_OVERFLOW } from "../crash-words.ts";
import type { Crash, Language, Launch, LaunchRequest } from "../language.ts";
import { reportedError, withoutReport } from "../reported-error.ts";
import { capitalized } from "../stub-text.ts";
import { build, DRIVER } from "./build.ts";
import { helperCandidates, readOutline } from "./outline.ts";
import { cannotHold, stub } from "./stub.ts";
import { QUIET_RUNTIME, toolchain } from "./toolchain.ts";

/** These reach the real descriptors, which in a warm driver are the channel, or may go on after `Main` has returned. */
const NEEDS_PROCESS =
  /(?<!Console\.)OpenStandard(In|Out)put|\/dev\/(std|fd)|\b(Thread|ThreadPool|Task|SafeFileHandle|InputEncoding|OutputEncoding)\b/;
const RUNTIME_REPORT = /^(Stack overflow\.|Out of memory\.)[\s\S]*/m;
const YOUNG_BYTES = 8 * MEGABYTE;

/** A recursion through several methods is listed frame by frame, so only a part of the report may be at hand. */
function stackOverflow(output: string): Fault | undefined {
  return /^Stack overflow\.\r?$|(^ {3}at .*\)\r?\n){10}/m.test(output)
    ? { verdict: "runtime-error", message: STACK_OVERFLOW }
    : undefined;
}

function explain(crash: Crash): Fault | undefined {
  const error = reportedError(crash);
  if (error?.kind === "memory") return OUT_OF_MEMORY;
  if (error)
    return error.kind === "runtime"
      ? { verdict: "runtime-error", message: error.message, line: error.line }
      : undefined;
  if (/^Out of memory\./m.test(crash.output)) return OUT_OF_MEMORY;
  return stackOverflow(crash.output);
}

function launch({ folder, limits, mode, source, toolchain: { executable } }: LaunchRequest): Launch {
  const hex = (bytes: number): string => Math.ceil(bytes).toString(16);
  const env = {
    ...QUIET_RUNTIME,
    DOTNET_GCHeapHardLimit: hex(limits.memoryBytes + 2 * YOUNG_BYTES),
    // As with no limit. In the small range that a limit implies, an array that is too large crashes the collector.
    DOTNET_GCRegionRange: hex(256 * 1024 * MEGABYTE),
    DOTNET_GCgen0size: hex(YOUNG_BYTES),
  };
  const command = (job: string, repeatMs: number): DriverCommand => ({
    argv: [
      executable,
      join(folder, DRIVER),
      job,
      ...[limits.outputBytes, repeatMs].map((limit) => String(Math.floor(Math.min(limit, 1e15)))),
    ],
    env,
    // The stack of the driver's thread, and of any that the solution starts.
    reservedBytes: 2048 * MEGABYTE,
  });
  const warm = { ...command(mode, 0), env: { ...env, OUTPUT_PATH: "kata-output" }, overStdio: true };
  // Code that is not optimised is several times slower, and a failure's repeat must not reach the limit.
  const repeatMs = limits.timeMs / 5;
  // The heap's size is the limit. Resident memory only backs it up, so it allows for the runtime and a full stack.
  const allowance = 320 * MEGABYTE;
  return {
    warm: mode === "program" && NEEDS_PROCESS.test(source.text) ? undefined : warm,
    fresh: mode === "function" ? { ...command(mode, repeatMs), overStdio: true } : command("real", repeatMs),
    memoryAllowance: { function: allowance, program: allowance },
    startUpMs: 150,
    withoutTrace: (printed) => withoutReport(printed).replace(RUNTIME_REPORT, ""),
    explain,
    wasDying: stackOverflow,
  };
}

export const csharp: Language = {
  id: "csharp",
  title: "C#",
  extensions: [".cs"],
  timeFactor: 2,
  justInTime: { flags: [], env: { DOTNET_TieredCompilation: "0" }, warmUpMs: 50 },
  toolchain,
  selfTest: { name: "Sum.cs", text: "Console.WriteLine(Console.ReadLine().Split(' ').Sum(int.Parse));\n" },
  outliner: { grammar: "c-sharp", read: readOutline },
  functions: { dynamic: false, cannotHold, spell: capitalized, stub },
  helperCandidates,
  build,
  launch,
};
