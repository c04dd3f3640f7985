import { join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../../package.json" with { type: "json" };

/** The compiled copy of the harness gives every module this one's `import.meta.url`, so this is the one place that reads it. */
export const PACKAGE_ROOT: string = join(fileURLToPath(import.meta.url), "..", "..", "..", "..");

export const VERSION: string = manifest.version;

export function harnessPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, "harness", ...parts);
}
