import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ProblemError } from "../../problem/model/diagnostic.ts";
import { harnessPath } from "../../problem/model/package.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import { contentOf, openReadLog } from "../store/reads.ts";
import { cacheKey, rememberWithReads } from "../store/remember.ts";
import { requireText } from "../store/text-file.ts";

export interface CompiledHooks {
  code: string;
  sourceMap: string;
}

/** The name under which the script is told its own `import.meta`. */
export const IMPORT_META = "kataImportMeta";

/** The hooks file and what it imports, as one script. `outer` hears of each of those files. */
export function compileHooks(file: string, outer?: ReadLog): Promise<CompiledHooks> {
  const log = openReadLog(contentOf, outer);
  return rememberWithReads(cacheKey("hooks", file), log, () => bundle(file, log));
}

async function bundle(file: string, log: ReadLog): Promise<CompiledHooks> {
  const { build } = await import("esbuild");
  const folder = dirname(file);
  const built = await build({
    entryPoints: [basename(file)],
    absWorkingDir: folder,
    outfile: join(folder, "hooks.js"),
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    sourcemap: "external",
    sourcesContent: false,
    tsconfigRaw: {},
    logLevel: "silent",
    // So that it needs no node_modules, and is this kata's own.
    alias: { "kata-judge/generators": harnessPath("generators.ts") },
    define: { "import.meta": IMPORT_META },
    plugins: [
      {
        name: "read-as-saved",
        setup: (plugin) =>
          plugin.onLoad({ filter: /\.([cm]?[jt]s|json)$/ }, ({ path }) => {
            log.note(path);
            return {
              contents: requireText(path, readFileSync(path)),
              loader: path.endsWith(".json") ? "json" : path.endsWith("ts") ? "ts" : "js",
            };
          }),
      },
    ],
  }).catch((failure: import("esbuild").BuildFailure) => {
    const { text = failure.message, location } = failure.errors?.[0] ?? {};
    const place = location
      ? {
          file: resolve(folder, location.file),
          line: location.line,
          column: location.column + 1,
          excerpt: location.lineText,
        }
      : { file };
    throw new ProblemError({
      message: `the hooks do not compile: ${text}`,
      place,
      help: "fix the file; it may import types, kata-judge/generators, Node's modules and files beside it",
    });
  });
  const output = (suffix: string): string => built.outputFiles.find(({ path }) => path.endsWith(suffix))?.text ?? "";
  return { code: output(".js"), sourceMap: output(".map") };
}
