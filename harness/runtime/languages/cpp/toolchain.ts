import type { Files } from "../../process/box.ts";
import { cacheIsWritable } from "../../store/remember.ts";
import type { BuildRequest, ToolchainSearch } from "../language.ts";
import { buildObjects, COMMON_FLAGS, inspectCompiler, isClang } from "../native/c-compiler.ts";
import { DRIVER_FOLDER, driverSources, prebuild, prebuildOrThrow } from "../native/prebuilt.ts";
import { toolCommand } from "../native/spawner.ts";

/** The compiler, and what it makes once for all solutions. */

const LANGUAGE_FLAGS = [
  "-std=gnu++20",
  // Or an endless loop may be optimised away.
  "-fno-finite-loops",
];

const PRECOMPILED = "library.hpp.gch";
export const LIBRARY_HEADER = `${DRIVER_FOLDER}/library.hpp`;

export const toolchain: ToolchainSearch = {
  setting: "KATA_CXX",
  names: ["g++", "clang++", "c++"],
  install: "install GCC 10 or clang 13, or later (apt install g++, or xcode-select --install; on Windows, inside WSL)",
  inspect: (candidate) => inspectCompiler(candidate, [...LANGUAGE_FLAGS, "-x", "c++"], "__cpp_concepts"),
};

export function compilerArgv({ toolchain }: BuildRequest): string[] {
  return [
    toolchain.executable,
    ...LANGUAGE_FLAGS,
    ...COMMON_FLAGS,
    // Falling off the end of a function then stops at its line, instead of running on into whatever follows.
    ...["-fsanitize=return", "-fsanitize-undefined-trap-on-error"],
    ...["-idirafter", `${DRIVER_FOLDER}/include`],
  ];
}

export function sources(): Files {
  return { ...driverSources("native"), ...driverSources("cpp") };
}

/** The objects that a solution is linked with. They follow it, so that the driver starts after its initialisers. */
export async function buildRuntime(request: BuildRequest): Promise<{ files: Files; after: string[] }> {
  const objects = buildObjects(request, ["crash", "channel"]);
  if (request.mode === "program") return { files: await objects, after: ["crash.o"] };
  const argv = [request.toolchain.executable, "-std=gnu++20", "-O1", "-w", "-c", `${DRIVER_FOLDER}/runtime.cpp`];
  const step = { files: sources(), command: toolCommand(request, argv), keep: (name: string) => name === "runtime.o" };
  const [ofC, ofCpp] = await Promise.all([objects, prebuildOrThrow(request, step)]);
  return { files: { ...ofC, ...ofCpp }, after: ["crash.o", "channel.o", "runtime.o"] };
}

export interface Precompiled {
  files: Files;
  flags: string[];
}

/** The standard library and the driver's templates, precompiled. It only saves time, so any failure just leaves it out. */
export async function precompileLibrary(request: BuildRequest): Promise<Precompiled | undefined> {
  if (!cacheIsWritable()) return undefined;
  const clang = isClang(request.toolchain);
  // Clang would look for the headers in the folder where they were compiled, which is gone.
  const portable = clang ? ["-Xclang", "-fmodules-embed-all-files", "-fpch-instantiate-templates"] : [];
  const argv = [...compilerArgv(request), ...portable, "-x", "c++-header", LIBRARY_HEADER, "-o", PRECOMPILED];
  const { files } = await prebuild(request, {
    files: sources(),
    command: toolCommand(request, argv),
    keep: (name) => name === PRECOMPILED,
  });
  const header = files[PRECOMPILED];
  const path = `${DRIVER_FOLDER}/${PRECOMPILED}`;
  if (!header) return undefined;
  return { files: { [path]: header }, flags: clang ? ["-Xclang", "-fno-validate-pch", "-include-pch", path] : [] };
}
