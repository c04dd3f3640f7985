import { statSync } from "node:fs";
import type { Files } from "../../process/box.ts";
import { digest } from "../../store/cache.js";
import { remember } from "../../store/remember.ts";
import { readDriverSources } from "../driver-sources.ts";
import type { BuildRequest, Compiled, CompileStep } from "../language.ts";

/** Where our files lie while compiling, apart from the solution's. */
export const DRIVER_FOLDER = "kata-driver";

/** The files under `harness/runtime/languages/<language>/driver/`, placed in the driver's folder. */
export function driverSources(language: string): Files {
  const sources = ["h", "c", "hpp", "cpp"].flatMap((extension) =>
    Object.entries(readDriverSources(`${language}/driver`, `.${extension}`)),
  );
  return Object.fromEntries(sources.map(([name, content]) => [`${DRIVER_FOLDER}/${name}`, content]));
}

/** Names what a toolchain makes of these inputs. It outlives a change to the harness, unlike `cacheKey`. */
export function prebuiltKey({ toolchain }: BuildRequest, ...inputs: (string | Uint8Array)[]): string {
  const { size, mtimeMs } = statSync(toolchain.executable);
  return `prebuilt-${digest(JSON.stringify([toolchain, size, mtimeMs, process.versions.v8]), ...inputs)}`;
}

/** A precompiled header is over 100 MB, which solutions compiled together should not each read and hold. */
const inMemory = new Map<string, WeakRef<Compiled>>();

/**
 * Runs a step that reads no solution, once for each toolchain. What it makes is checksummed in the cache and copied into
 * each compile, so no solution can change it for another, and a damaged entry is only made again.
 */
export async function prebuild(request: BuildRequest, step: CompileStep): Promise<Compiled> {
  const key = prebuiltKey(request, JSON.stringify(step.command), ...Object.entries(step.files).flat());
  const compile = (): Promise<Compiled> => request.compile(step);
  const compiled = inMemory.get(key)?.deref() ?? (await remember(key, compile, ({ ok }) => ok));
  if (compiled.ok) inMemory.set(key, new WeakRef(compiled));
  return compiled;
}

/** `prebuild`, for what no solution can do without: a failure is the machine's, and must not read as a verdict. */
export async function prebuildOrThrow(request: BuildRequest, step: CompileStep): Promise<Files> {
  const { ok, log, files } = await prebuild(request, step);
  if (!ok) throw new Error(`${request.toolchain.executable} could not compile kata's driver: ${log.trim()}`);
  return files;
}
