import type { BuildRequest } from "../language.ts";
import { toolCommand } from "../native/spawner.ts";
import { prebuild } from "../prebuilt.ts";

/** The flags of the build that looks for undefined behaviour. */

/** A sanitized build has this file. */
export const SANITIZED = "sanitized";

/** AddressSanitizer sets aside an eighth of the address space, and touches next to none of it. */
export const SHADOW_BYTES: number = 2 ** 46;

/**
 * Only what LeetCode stops at too, less the checks that working code often fails: an empty variable-length array,
 * alignment, a null pointer given to `memcpy` with no length, a shift into the sign bit.
 */
const CHECKS = "-fsanitize=signed-integer-overflow,shift-exponent,integer-divide-by-zero,null,bounds,return,builtin";
const ASSERTIONS = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];

/** These need no library, so every compiler has them, but a stop says only where it was. */
const TRAPPING = ["-O0", CHECKS, ...ASSERTIONS];
const REPORTING = [
  ...TRAPPING,
  "-fsanitize=address",
  "-fno-sanitize-undefined-trap-on-error",
  "-fno-sanitize-recover=all",
];
/** Older sanitizers crash at random where a newer kernel has placed the executable. */
const FIXED_ADDRESS = process.platform === "linux" ? ["-no-pie"] : [];

export interface SanitizerFlags {
  compile: string[];
  link: string[];
}

/** The libraries come apart from the compiler, and do not run everywhere, so a small program is tried. */
async function hasLibraries(request: BuildRequest): Promise<boolean> {
  if (process.platform === "win32") return false;
  const compiler = [request.toolchain.executable, ...REPORTING, ...FIXED_ADDRESS, "-o", "trial", "trial.cpp"];
  const { argv, env } = toolCommand(request, [
    "/bin/sh",
    "-c",
    '"$@" && ./trial && : >works; exit 0',
    "sh",
    ...compiler,
  ]);
  const { files } = await prebuild(request, {
    files: { "trial.cpp": "int main(int count, char **) { return count - 1; }\n" },
    command: { argv, env: { ...env, ASAN_OPTIONS: "detect_leaks=0" }, reservedBytes: SHADOW_BYTES },
    keep: (name) => name === "works",
  });
  return "works" in files;
}

export async function sanitizerFlags(request: BuildRequest): Promise<SanitizerFlags> {
  if (!request.isSanitized) return { compile: [], link: [] };
  return (await hasLibraries(request)) ? { compile: REPORTING, link: FIXED_ADDRESS } : { compile: TRAPPING, link: [] };
}
