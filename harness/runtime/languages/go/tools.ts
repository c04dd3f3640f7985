import { MEGABYTE } from "../../../problem/model/quantity.ts";
import type { Files } from "../../process/box.ts";
import type { BuildRequest, Compiled, CompileStep } from "../language.ts";
import { EXECUTABLE } from "../native/layout.ts";
import type { GoToolchain } from "./toolchain.ts";

/** The two steps of `go build`, run directly: that needs no cache that a solution could spoil, and no shell. */

/** By import path. */
export type Archives = Map<string, Uint8Array | string>;

const ARCHIVE = "package.a";
const CONFIGURATION = "imports.txt";

function step(request: BuildRequest, archives: Archives, argv: string[], files: Files, output: string): CompileStep {
  const named = [...archives].map(([path, content], index) => ({ path, name: `${index}.a`, content }));
  return {
    files: {
      ...files,
      ...Object.fromEntries(named.map(({ name, content }) => [name, content])),
      [CONFIGURATION]: named.map(({ path, name }) => `packagefile ${path}=${name}\n`).join(""),
    },
    command: {
      argv: argv.toSpliced(1, 0, "-importcfg", CONFIGURATION, "-o", output),
      // Threads are few, since they count against the limit on processes.
      env: { GOROOT: (request.toolchain as GoToolchain).root, GOMAXPROCS: "2", GOGC: "400" },
      reservedBytes: 1024 * MEGABYTE,
    },
    keep: (name) => name === output,
  };
}

/** `archives` are of the packages that the sources import. */
export async function compilePackage(
  request: BuildRequest,
  path: string,
  sources: Files,
  archives: Archives,
): Promise<Compiled & { archive: Uint8Array | string }> {
  const { compiler } = request.toolchain as GoToolchain;
  const argv = [compiler, "-p", path, "-complete", "-pack", "-dwarf=false", ...Object.keys(sources)];
  const compiled = await request.compile(step(request, archives, argv, sources, ARCHIVE));
  return { ...compiled, archive: compiled.files[ARCHIVE] ?? "" };
}

export function link(request: BuildRequest, main: Uint8Array | string, archives: Archives): Promise<Compiled> {
  const argv = [(request.toolchain as GoToolchain).linker, "-s", "-w", ARCHIVE];
  return request.compile(step(request, archives, argv, { [ARCHIVE]: main }, EXECUTABLE));
}
