import { remember } from "../../store/remember.ts";
import { readDriverSources } from "../driver-sources.ts";
import type { BuildRequest } from "../language.ts";
import { prebuiltKey } from "../prebuilt.ts";
import { isStandard, standardArchives } from "./library.ts";
import type { GoToolchain } from "./toolchain.ts";
import type { Archives } from "./tools.ts";
import { compilePackage } from "./tools.ts";

export const STACK_PACKAGE = "kata/stack";
export const CALLS_PACKAGE = "kata/calls";
export const BUILTINS_PACKAGE = "kata/builtins";

/** The version that brought `min`, `max`, `clear` and the packages `cmp`, `maps` and `slices`. */
export const NEWER_MINOR = 21;

/** The folder in driver/ of each package that kata supplies, and what that imports. */
const SUPPLIED = new Map<string, [folder: string, imports: string]>([
  [STACK_PACKAGE, ["stack", "os runtime/debug strconv"]],
  [CALLS_PACKAGE, ["calls", "bufio math os reflect runtime strconv strings syscall time unicode/utf16 unicode/utf8"]],
  [BUILTINS_PACKAGE, ["newer/builtins", "reflect"]],
  ["cmp", ["newer/cmp", "runtime"]],
  ["maps", ["newer/maps", "runtime"]],
  ["slices", ["newer/slices", "cmp sort"]],
]);

export function isAvailable(toolchain: GoToolchain, path: string): boolean {
  return SUPPLIED.has(path) || isStandard(toolchain, path);
}

async function suppliedArchive(
  request: BuildRequest,
  path: string,
  folder: string,
  imports: string[],
): Promise<Uint8Array | string> {
  // It is `go build` that chooses files by their system, and the compiler is run without it.
  const foreign = process.platform === "win32" ? "_other.go" : "_windows.go";
  const all = Object.entries(readDriverSources(`go/driver/${folder}`, ".go"));
  const sources = Object.fromEntries(all.filter(([name]) => !name.endsWith(foreign)));
  return remember(prebuiltKey(request, path, ...Object.values(sources)), async () => {
    const { ok, log, archive } = await compilePackage(request, path, sources, await archivesOf(request, imports));
    if (!ok) throw new Error(`${request.toolchain.executable} could not compile kata's driver: ${log.trim()}`);
    return archive;
  });
}

/** Of these packages and all that they need. Those that do not exist are left for the compiler to point out. */
export async function archivesOf(request: BuildRequest, paths: string[]): Promise<Archives> {
  const wanted = new Set(paths);
  const [standard, supplied]: [string[], Archives] = [[], new Map()];
  for (const path of wanted) {
    const [folder, imports = ""] = SUPPLIED.get(path) ?? [];
    if (isStandard(request.toolchain as GoToolchain, path)) standard.push(path);
    else if (folder) {
      supplied.set(path, await suppliedArchive(request, path, folder, imports.split(" ")));
      for (const other of imports.split(" ")) wanted.add(other);
    }
  }
  return new Map([...(await standardArchives(request, standard)), ...supplied]);
}
