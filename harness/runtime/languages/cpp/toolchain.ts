import { join } from "node:path";
import type { Files } from "../../process/box.ts";
import type { BuildRequest, ToolchainSearch } from "../language.ts";
import { buildObjects, COMMON_FLAGS, inspectCompiler, isClang, MINGW_ADVICE } from "../native/c-compiler.ts";
import { DRIVER_FOLDER, driverSources } from "../native/driver-files.ts";
import { toolCommand } from "../native/spawner.ts";
import { prebuildOrThrow, prebuildShared } from "../prebuilt.ts";

/** The compiler, and what it makes once for all solutions. */

export const OLDER_STANDARD = "-std=gnu++20";
const LANGUAGE_FLAGS = [
  OLDER_STANDARD,
  // Or an endless loop may be optimised away.
  "-fno-finite-loops",
];

/** What libc++ has dropped and libstdc++ has kept. HackerRank's template needs the first two. */
const KEPT_IN_LIBSTDCXX = [
  ...["17_REMOVED_BINDERS", "20_REMOVED_NEGATORS", "17_REMOVED_RANDOM_SHUFFLE", "17_REMOVED_UNARY_BINARY_FUNCTION"],
  ...["17_REMOVED_AUTO_PTR", "20_REMOVED_BINDER_TYPEDEFS", "20_REMOVED_TYPE_TRAITS"],
].map((feature) => `-D_LIBCPP_ENABLE_CXX${feature}`);

export const LIBRARY_HEADER = `${DRIVER_FOLDER}/library.hpp`;

const PRECOMPILED = "library.hpp.gch";

export const toolchain: ToolchainSearch = {
  setting: "KATA_CXX",
  names: ["g++", "clang++", "c++"],
  install: `install GCC 10 or clang 13, or later (apt install g++, or xcode-select --install; ${MINGW_ADVICE})`,
  inspect: (candidate) => inspectCompiler(candidate, [...LANGUAGE_FLAGS, "-x", "c++"], "__cpp_concepts"),
};

/** `checks` are the sanitizer's flags, if any. */
export function compilerArgv({ toolchain }: BuildRequest, checks: string[]): string[] {
  return [
    toolchain.executable,
    ...LANGUAGE_FLAGS,
    // C++23, by the name that its first compilers know too.
    ...(/^(GCC 10|clang 1[01])\b/.test(toolchain.version) ? [] : ["-std=gnu++2b"]),
    ...KEPT_IN_LIBSTDCXX,
    ...COMMON_FLAGS,
    // Falling off the end of a function then stops at its line, instead of running on into whatever follows.
    ...["-fsanitize=return", "-fsanitize-undefined-trap-on-error"],
    ...["-idirafter", `${DRIVER_FOLDER}/include`],
    ...checks,
  ];
}

export function sources(): Files {
  return { ...driverSources("native"), ...driverSources("cpp") };
}

/** The objects that a solution is linked with. They follow it, so that the driver starts after its initialisers. */
export async function buildRuntime(
  request: BuildRequest,
  checks: string[],
): Promise<{ files: Files; after: string[] }> {
  const forks = request.mode === "program" && request.isSanitized && process.platform !== "win32";
  const stems = ["crash", ...(request.mode === "function" || forks ? ["channel"] : []), ...(forks ? ["forker"] : [])];
  const objects = buildObjects(request, stems);
  const after = stems.map((stem) => `${stem}.o`);
  if (request.mode === "program") return { files: await objects, after };
  // libc++ marks the unused part of a vector for the sanitizer, so all code that shares a vector has to.
  const marks = isClang(request.toolchain) ? checks.filter((flag) => flag === "-fsanitize=address") : [];
  const argv = [
    request.toolchain.executable,
    OLDER_STANDARD,
    "-O1",
    "-w",
    ...marks,
    "-c",
    `${DRIVER_FOLDER}/runtime.cpp`,
  ];
  const step = { files: sources(), command: toolCommand(request, argv), keep: (name: string) => name === "runtime.o" };
  const [ofC, ofCpp] = await Promise.all([objects, prebuildOrThrow(request, step)]);
  // See driver/serve-windows.cpp.
  const entry = process.platform === "win32" ? ["-Wl,--wrap=main"] : [];
  return { files: { ...ofC, ...ofCpp }, after: [...after, "runtime.o", ...entry] };
}

export interface Precompiled {
  /** Has the header too, which is found there if the compile's own folder lacks it. */
  folder: string;
  flags: string[];
}

/** The standard library and the driver's templates, precompiled. It only saves time, so any failure just leaves it out. */
export async function precompileLibrary(request: BuildRequest, checks: string[]): Promise<Precompiled | undefined> {
  const clang = isClang(request.toolchain);
  // Clang would look for the headers in the folder where they were compiled, which is gone.
  const portable = clang ? ["-Xclang", "-fmodules-embed-all-files", "-fpch-instantiate-templates"] : [];
  const argv = [...compilerArgv(request, checks), ...portable, "-x", "c++-header", LIBRARY_HEADER, "-o", PRECOMPILED];
  const step = { files: sources(), command: toolCommand(request, argv), keep: (name: string) => name === PRECOMPILED };
  const folder = await prebuildShared(request, step, DRIVER_FOLDER);
  if (!folder) return undefined;
  const naming = clang
    ? ["-Xclang", "-fno-validate-pch", "-include-pch", join(folder, DRIVER_FOLDER, PRECOMPILED)]
    : [];
  return { folder, flags: ["-iquote", folder, ...naming] };
}
