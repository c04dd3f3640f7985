import { lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Files } from "../../process/box.ts";
import { runTool } from "../../process/tools.ts";
import type { BuildRequest, Toolchain } from "../language.ts";
import type { Outline } from "../outline.ts";
import { prebuildOrThrow } from "../prebuilt.ts";
import { driverSources } from "./driver-files.ts";
import { WINDOWS_STACK_BYTES } from "./layout.ts";
import { asC, toolCommand } from "./spawner.ts";

/** What C and C++ share: GCC and clang take the same flags. */

export const COMMON_FLAGS: string[] = [
  ...["-O2", "-w", "-pipe", "-pthread", "-DONLINE_JUDGE", "-fsigned-char", "-fdiagnostics-color=never"],
  // Line numbers for crashes, in a form that every addr2line reads.
  ...["-gdwarf-4", "-g1"],
  // Or endless recursion would become a loop, and be reported as slow.
  "-fno-optimize-sibling-calls",
];

/** On Windows: no library to find at the start, and a base that driver/crash-windows.h can give addresses from. */
export const LINK_FLAGS: string[] =
  process.platform === "win32" ? ["-static", `-Wl,--stack,${WINDOWS_STACK_BYTES},--image-base,0x140000000`] : [];

export const MINGW_ADVICE = "on Windows, 64-bit MinGW-w64: winget install BrechtSanders.WinLibs.POSIX.UCRT";

const HEADER_OR_SOURCE = /\.(h|hh|hpp|hxx|inc|inl|ipp|tpp|c|cc|cpp|cxx)$/i;

export function isClang({ version }: Toolchain): boolean {
  return version.includes("clang");
}

/** Clang takes its language from the name it is called by, so links are followed only while that holds. */
function pastLinks(path: string): string {
  const real = join(realpathSync(dirname(path)), basename(path));
  if (!lstatSync(real).isSymbolicLink()) return real;
  const target = resolve(dirname(real), readlinkSync(real));
  return basename(real).includes("++") && !basename(target).includes("++") ? real : pastLinks(target);
}

/** Asks the compiler for its macros under `flags`. `needed` is one that it must define. */
export async function inspectCompiler(
  candidate: string,
  flags: string[],
  needed: string,
): Promise<Toolchain | undefined> {
  // A compiler cache has no home in a sandbox, and the compiler is further along PATH.
  if (/^s?ccache$/.test(basename(realpathSync(candidate)))) return undefined;
  const { ok, stdout } = await runTool([candidate, ...flags, "-dM", "-E", "-"]);
  const macro = (name: string): string | undefined =>
    new RegExp(`^#define ${name} "?([^" \r\n]*)`, "m").exec(stdout)?.[1];
  if (!ok || macro(needed) === undefined) return undefined;
  // Clang for Microsoft's libraries, and Cygwin's GCC, have other ways to link and to crash.
  if (process.platform === "win32" && macro("__MINGW64__") === undefined) return undefined;
  const executable = pastLinks(candidate);
  const clang = macro("__clang_version__");
  return {
    executable,
    version: clang ? `clang ${clang}` : `GCC ${macro("__VERSION__")}`,
    mounts: [executable, ...toolchainFolders(realpathSync(executable))],
  };
}

/** The parts of an installation such as /opt/gcc, and nothing else that may lie there. */
function toolchainFolders(executable: string): string[] {
  const prefix = dirname(dirname(executable));
  if (prefix === "/usr" || prefix.startsWith("/usr/") || prefix === "/") return [];
  const parts = readdirSync(prefix).filter((name) => /^(bin|lib|lib64|libexec|include)$|-linux-/.test(name));
  return parts.map((name) => join(prefix, name));
}

/** Objects of the C sources in native/driver/, by the names given. */
export function buildObjects(request: BuildRequest, stems: string[]): Promise<Files> {
  return prebuildOrThrow(request, {
    files: driverSources("native"),
    command: toolCommand(request, [request.toolchain.executable, "-O2", "-c", ...asC(stems)]),
    keep: (name) => name.endsWith(".o"),
  });
}

export function includedFiles({ imports }: Outline): string[] {
  const names = imports.map((include) => /^"([^"/][^"]*)"/.exec(include)?.[1] ?? "");
  return names.filter((name) => HEADER_OR_SOURCE.test(name));
}
