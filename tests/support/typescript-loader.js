import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

// Node loads this file a second time, in the thread that runs the hook below.
if (isMainThread) register(import.meta.url);

/**
 * Lets Node import TypeScript. tsx would too, but it names each function as it is made, which slows every closure.
 * @type {import("node:module").LoadHook}
 */
export async function load(url, context, nextLoad) {
  if (!url.endsWith(".ts")) return nextLoad(url, context);
  const { transform } = await import("esbuild");
  const options = { loader: "ts", sourcefile: url, sourcemap: "inline", sourcesContent: false };
  const { code } = await transform(await readFile(new URL(url), "utf8"), options);
  return { format: "module", source: code, shortCircuit: true };
}
