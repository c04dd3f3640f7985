import { dirname } from "node:path";
import type { Command, Files } from "../../process/box.ts";
import type { BuildRequest } from "../language.ts";
import { SPAWNER } from "./layout.ts";
import { DRIVER_FOLDER, driverSources, prebuild } from "./prebuilt.ts";

/** A toolchain's command, with its own folder on PATH for the assembler and linker that it may have brought. */
export function toolCommand({ toolchain }: BuildRequest, argv: string[]): Command {
  return { argv, env: { PATH: `${dirname(toolchain.executable)}:/usr/local/bin:/usr/bin:/bin` } };
}

/** Sources in native/driver/. Each is marked as C, since g++ heeds a mark for one file only. */
export function asC(stems: string[]): string[] {
  return stems.flatMap((stem) => ["-x", "c", `${DRIVER_FOLDER}/${stem}.c`]);
}

/** The warm driver of compiled programs. Without a C compiler there is none, and each case starts a sandbox. */
export async function buildSpawner(request: BuildRequest, compiler = "cc"): Promise<Files> {
  const { files } = await prebuild(request, {
    files: driverSources("native"),
    command: toolCommand(request, [compiler, "-O1", "-o", SPAWNER, ...asC(["spawner", "channel"])]),
    keep: (name) => name === SPAWNER,
  });
  return files;
}
