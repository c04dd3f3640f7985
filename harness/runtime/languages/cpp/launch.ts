import type { DriverCommand } from "../../process/channel.ts";
import type { Launch, LaunchRequest } from "../language.ts";
import { launchC } from "../native/c-runtime.ts";
import { SANITIZED, SHADOW_BYTES } from "./sanitizer.ts";
import { STATELESS } from "./state.ts";
import { explainUndefined } from "./undefined-behaviour.ts";

const ADDRESS_OPTIONS = [
  // Solutions are expected to leak, and may `free` a node that the driver made with `new`.
  ...["detect_leaks=0", "alloc_dealloc_mismatch=0", "new_delete_type_mismatch=0", "detect_odr_violation=0"],
  ...["detect_stack_use_after_return=0", "quarantine_size_mb=16", "max_allocation_size_mb=1024", "allow_addr2line=1"],
  // In place of driver/crash.c, since its stacks name the library's functions too.
  ...["segv", "sigbus", "abort", "sigill", "sigtrap"].map((signal) => `handle_${signal}=2`),
  ...["abort_on_error=0", "print_legend=0", "color=never"],
];

/** Looking up lines takes far longer than a case, so only a fresh process does. */
function sanitized(command: DriverCommand, isFresh: boolean): DriverCommand {
  const symbolize = `symbolize=${Number(isFresh)}`;
  const env = {
    ...command.env,
    ASAN_OPTIONS: [...ADDRESS_OPTIONS, symbolize].join(":"),
    UBSAN_OPTIONS: `print_stacktrace=${Number(isFresh)}:abort_on_error=0:${symbolize}`,
  };
  return { ...command, env, reservedBytes: SHADOW_BYTES };
}

export function launch(request: LaunchRequest): Launch {
  const { files, limits, mode, source } = request;
  const plain = launchC(request);
  const isStateless = STATELESS in files;
  const driver =
    plain.warm && isStateless ? { ...plain.warm, env: { ...plain.warm.env, KATA_STATELESS: "1" } } : plain.warm;
  // Windows has no fork, so there a solution that keeps state gets a process for each case.
  const canServe = process.platform !== "win32" || isStateless;
  if (!(SANITIZED in files)) return { ...plain, warm: canServe ? driver : undefined };
  const warm = mode === "function" ? driver : { ...plain.fresh, env: { KATA_SERVE: String(limits.outputBytes) } };
  return {
    ...plain,
    warm: warm && canServe ? sanitized(warm, false) : undefined,
    fresh: sanitized(plain.fresh, true),
    explain: ({ output }) => explainUndefined(output, source),
  };
}
