import { constants } from "node:os";
import { join } from "node:path";
import type { Fault } from "../../../problem/model/verdict.ts";
import { OUT_OF_MEMORY, STACK_OVERFLOW } from "../crash-words.ts";
import type { Crash, Launch, LaunchRequest } from "../language.ts";
import { firstOwnLine } from "./build-result.ts";
import { ALLOWANCE_BYTES, launchNative } from "./launch.ts";
import { EXECUTABLE } from "./layout.ts";
import { toolPath } from "./spawner.ts";

/** Words the crashes of C and C++ from what their libraries and driver/crash.c print. */

const { SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT } = constants.signals;
const TRAP = "undefined behaviour, such as a function that ends without returning its value, or a null pointer";
const CAUSES: Record<number, string> = {
  [SIGSEGV]: "segmentation fault: a bad memory access, such as a null pointer or an index out of range",
  [SIGBUS]: "bus error: a bad memory access",
  [SIGFPE]: "arithmetic error, such as a division by zero",
  [SIGILL]: `illegal instruction: ${TRAP}`,
  [SIGTRAP]: `trap: ${TRAP}`,
  [SIGABRT]: "aborted",
};

const UNCAUGHT =
  /terminate called after throwing an instance of '(.+)'(?:\n {2}what\(\): {2}(.*))?|terminating (?:with|due to) uncaught exception of type (.+)/;
const ASSERTION = /Assertion (?:[`'](.+)' failed\.|failed: \(?(.+?)\)?(?:, function | \())/;
const HEAP_DAMAGE = /^(?:(?:free|malloc|realloc|munmap_chunk)\(\): |double free|corrupted |\*\*\* ).*/m;
/** In pieces, since what was printed to standard output may lie between them. */
const REPORT = new RegExp(
  [
    String.raw`(?:libc\+\+abi: )?terminat(?:e called after|ing with|ing due to) .*\n(?: {2}what\(\).*\n)?`,
    String.raw`(?:${EXECUTABLE}: \S+:\d+: .*Assertion .*failed\.|Assertion failed: .*)\n`,
    String.raw`\n?kata-crash: .*\n`,
  ].join("|"),
  "g",
);

function abortCause(said: string): string | undefined {
  const [uncaught, type, what, both] = UNCAUGHT.exec(said) ?? [];
  if (uncaught) return `uncaught ${both ?? (what === undefined ? type : `${type}: ${what}`)}`;
  const [assertion, condition, otherwise] = ASSERTION.exec(said) ?? [];
  if (assertion) return `assertion failed: ${condition ?? otherwise}`;
  const damage = HEAP_DAMAGE.exec(said)?.[0];
  return damage && `memory was corrupted, likely by an earlier write out of range (${damage})`;
}

function explain(said: string, { error }: Crash): Fault | undefined {
  const report = said.slice(Math.max(0, said.lastIndexOf("\nkata-crash: signal ")));
  const signal = Number(/^\nkata-crash: signal (\d+)/.exec(report)?.[1]);
  if (!signal) {
    const line = firstOwnLine(error?.trace ?? "");
    if (error?.kind === "memory") return { ...OUT_OF_MEMORY, line };
    return error && { verdict: "runtime-error", message: error.message, line };
  }
  const line = firstOwnLine(report);
  if (report.includes("\nkata-crash: stack\n"))
    return { verdict: "runtime-error", message: `${STACK_OVERFLOW}, or a local array is too large`, line };
  const cause = signal === SIGABRT ? abortCause(said) : undefined;
  if (report.includes("\nkata-crash: memory\n") || cause?.startsWith("uncaught std::bad_alloc"))
    return { ...OUT_OF_MEMORY, line };
  return { verdict: "runtime-error", message: cause ?? CAUSES[signal] ?? `was ended by signal ${signal}`, line };
}

export function launchC(request: LaunchRequest): Launch {
  const freshEnv = {
    KATA_TRACE: join(request.folder, EXECUTABLE),
    // MinGW's addr2line lies beside its compiler.
    ...(process.platform === "win32" && {
      PATH: toolPath(request.toolchain),
      KATA_PEAK_BYTES: String(request.limits.memoryBytes + ALLOWANCE_BYTES),
    }),
  };
  return launchNative(request, { freshEnv, report: REPORT, explain });
}
