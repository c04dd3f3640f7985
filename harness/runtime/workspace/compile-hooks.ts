import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ProblemError } from "../../problem/model/diagnostic.ts";
import { digest } from "../store/cache.js";
import { cacheKey, keep, recall } from "../store/remember.ts";
import { requireText } from "../store/text-file.ts";

export interface CompiledHooks {
  code: string;
  sourceMap: string;
  /** Every file that went into it, with a digest of what it held. */
  inputs: [file: string, digest: string][];
}

const digestOf = (file: string): string => (existsSync(file) ? digest(readFileSync(file)) : "");

/** The hooks file and what it imports, as one script. */
export async function compileHooks(file: string): Promise<CompiledHooks> {
  const key = cacheKey("hooks", file);
  const cached = recall<CompiledHooks>(key);
  if (cached?.inputs.every(([input, held]) => digestOf(input) === held)) return cached;

  const { build } = await import("esbuild");
  const folder = dirname(file);
  const inputs: CompiledHooks["inputs"] = [];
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
    plugins: [
      {
        name: "read-as-saved",
        setup: (plugin) =>
          plugin.onLoad({ filter: /\.([cm]?[jt]s|json)$/ }, ({ path }) => {
            const bytes = readFileSync(path);
            inputs.push([path, digest(bytes)]);
            return {
              contents: requireText(path, bytes),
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
      help: "fix the file; it may import types, Node's modules and files beside it",
    });
  });
  const output = (suffix: string): string => built.outputFiles.find(({ path }) => path.endsWith(suffix))?.text ?? "";
  const compiled = { code: output(".js"), sourceMap: output(".map"), inputs };
  keep(key, compiled);
  return compiled;
}
