import { join } from "node:path";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { Command } from "../../process/box.ts";
import { OUT_OF_MEMORY } from "../crash-words.ts";
import type { Crash, Launch, LaunchRequest } from "../language.ts";
import { EXECUTABLE, SPAWNER } from "./layout.ts";
import { staticBytes } from "./static-data.ts";

/** How driver/spawner.c says that the memory limit was passed. */
const PEAK_MARK = "\nkata-crash: peak\n";
/** Each thread reserves as much stack as the main one may use. */
const THREADS_ALLOWED_FOR = 8;
/** For the C library, and in a driver for the request, which both it and its fork hold. */
export const ALLOWANCE_BYTES: number = (process.platform === "win32" ? 16 : 8) * MEGABYTE;

/** What differs between the languages that compile to an executable. */
export interface Runtime {
  env?: Record<string, string>;
  /** Added in a process whose failure will be shown. */
  freshEnv?: Record<string, string>;
  /** The runtime's own report of a crash, which is left out of the prints. */
  report: RegExp;
  /** `said` is the driver's trace, if any, and then what was printed. */
  explain(said: string, crash: Crash): Fault | undefined;
}

export function launchNative({ folder, files, limits, mode }: LaunchRequest, runtime: Runtime): Launch {
  // Short of the memory limit, so that endless recursion meets the end of the stack first.
  const stackBytes = Math.min(1024 * MEGABYTE, Math.ceil((0.75 * limits.memoryBytes) / MEGABYTE) * MEGABYTE);
  const command = (prefix: string[], env?: Record<string, string>): Command => ({
    argv: [...prefix, join(folder, EXECUTABLE)],
    env: { ...runtime.env, ...env },
    stackBytes,
    reservedBytes: staticBytes(files[EXECUTABLE]) + THREADS_ALLOWED_FOR * stackBytes,
  });
  const spawner = (job: string, bytes: number): string[] =>
    SPAWNER in files ? [join(folder, SPAWNER), job, String(bytes)] : [];
  const warmProgram = SPAWNER in files ? command(spawner("serve", limits.outputBytes)) : undefined;
  return {
    // Binding every symbol at the start saves each fork from doing it again.
    warm: mode === "function" ? command([], { KATA_WARM: "1", LD_BIND_NOW: "1" }) : warmProgram,
    fresh: command(spawner("once", limits.memoryBytes + ALLOWANCE_BYTES), runtime.freshEnv),
    debug: command([]),
    memoryAllowance: { function: ALLOWANCE_BYTES, program: ALLOWANCE_BYTES },
    withoutTrace: (printed) => printed.replace(runtime.report, "").replace(PEAK_MARK, ""),
    explain(crash) {
      const said = `${crash.error?.trace ?? ""}\n${crash.output}`;
      if (crash.error?.kind === "signature" || crash.error?.kind === "output") return undefined;
      return said.endsWith(PEAK_MARK) ? OUT_OF_MEMORY : runtime.explain(said, crash);
    },
  };
}
