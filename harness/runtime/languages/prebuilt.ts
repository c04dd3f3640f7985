import { join } from "node:path";
import type { Files } from "../process/box.ts";
import { sharedFolder } from "../process/shared-folder.ts";
import { digest } from "../store/cache.js";
import { cacheIsWritable, remember } from "../store/remember.ts";
import type { BuildRequest, Compiled, CompileStep } from "./language.ts";
import { executableStamp } from "./toolchain.ts";

/** Names what a toolchain makes of these inputs. It outlives a change to the harness, unlike `cacheKey`. */
export function prebuiltKey({ toolchain }: BuildRequest, ...inputs: (string | Uint8Array)[]): string {
  const stamp = executableStamp(toolchain.executable);
  return `prebuilt-${digest(JSON.stringify([toolchain, stamp, process.versions.v8]), ...inputs)}`;
}

function stepKey(request: BuildRequest, { command, files }: CompileStep): string {
  return prebuiltKey(request, JSON.stringify(command), ...Object.entries(files).flat());
}

/**
 * Runs a step that reads no solution, once for each toolchain. What it makes is checksummed in the cache and copied into
 * each compile, so no solution can change it for another, and a damaged entry is only made again.
 */
export function prebuild(request: BuildRequest, step: CompileStep): Promise<Compiled> {
  return remember(
    stepKey(request, step),
    () => request.compile(step),
    ({ ok }) => ok,
  );
}

/**
 * `prebuild`, for what is large and only saves time. Gives a folder to mount, or else nothing. It has the step's own
 * files, and what the step made in `subfolder`.
 */
export async function prebuildShared(
  request: BuildRequest,
  step: CompileStep,
  subfolder = "",
): Promise<string | undefined> {
  if (!cacheIsWritable()) return undefined;
  return sharedFolder(stepKey(request, step), async () => {
    const { ok, files } = await prebuild(request, step);
    const placed = Object.entries(files).map(([name, content]) => [join(subfolder, name), content]);
    return ok ? { ...step.files, ...Object.fromEntries(placed) } : undefined;
  });
}

/** `prebuild`, for what no solution can do without: a failure is the machine's, and must not read as a verdict. */
export async function prebuildOrThrow(request: BuildRequest, step: CompileStep): Promise<Files> {
  const { ok, log, files } = await prebuild(request, step);
  if (!ok) throw new Error(`${request.toolchain.executable} could not compile kata's driver: ${log.trim()}`);
  return files;
}
