import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { harnessPath, PACKAGE_ROOT } from "../../problem/model/package.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import { cacheKey, remember } from "../store/remember.ts";

/** Node 24 reserves 567 MB to start, and every thread as much stack as the main one has. */
export const NODE_RESERVED_BYTES: number = 1792 * MEGABYTE;

/** What a sandbox must show for this Node to run. Conda's build keeps its libraries beside it. */
export function nodeMounts(executable: string): string[] {
  const real = realpathSync(executable);
  return [real, join(dirname(dirname(real)), "lib")];
}

/** A driver written in TypeScript, given by its path under `harness/runtime/languages/`, as one script for bare Node. */
export function bundleDriver(entry: string): Promise<string> {
  return remember(cacheKey("driver", entry), async () => {
    const { build } = await import("esbuild");
    const { outputFiles } = await build({
      entryPoints: [harnessPath("runtime", "languages", entry)],
      absWorkingDir: PACKAGE_ROOT,
      bundle: true,
      write: false,
      format: "cjs",
      platform: "node",
      target: "node20",
      tsconfigRaw: {},
      logLevel: "silent",
    });
    return outputFiles[0]?.text ?? "";
  });
}
