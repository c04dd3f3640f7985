import { dirname } from "node:path";
import type { Command, Files } from "../../process/box.ts";
import type { BuildRequest, Toolchain } from "../language.ts";
import { prebuild } from "../prebuilt.ts";
import { DRIVER_FOLDER, driverSources } from "./driver-files.ts";
import { SPAWNER } from "./layout.ts";

export function toolPath({ executable }: Toolchain): string {
  return process.platform === "win32"
    ? `${dirname(executable)};${process.env.PATH}`
    : `${dirname(executable)}:/usr/local/bin:/usr/bin:/bin`;
}

/** A toolchain's command, with its own folder on PATH for the assembler and linker that it may have brought. */
export function toolCommand({ toolchain }: BuildRequest, argv: string[]): Command {
  return { argv, env: { PATH: toolPath(toolchain) } };
}

/** Sources in native/driver/. Each is marked as C, since g++ heeds a mark for one file only. */
export function asC(stems: string[]): string[] {
  return stems.flatMap((stem) => ["-x", "c", `${DRIVER_FOLDER}/${stem}.c`]);
}

/** The warm driver of compiled programs. Without a C compiler, and on Windows, the judge starts each case itself. */
export async function buildSpawner(request: BuildRequest, compiler = "cc"): Promise<Files> {
  if (process.platform === "win32") return {};
  const { files } = await prebuild(request, {
    files: driverSources("native"),
    command: toolCommand(request, [compiler, "-O1", "-o", SPAWNER, ...asC(["spawner", "channel"])]),
    keep: (name) => name === SPAWNER,
  });
  return files;
}
