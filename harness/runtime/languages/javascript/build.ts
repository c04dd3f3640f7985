import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { harnessPath } from "../../../problem/model/package.ts";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { clipLines } from "../../../problem/model/text.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { Files } from "../../process/box.ts";
import type { Build, BuildRequest, Compiled } from "../language.ts";
import { bundleDriver } from "../node-driver.ts";
import { planOf } from "../plan.ts";
import {
  DRIVER_FILE,
  ES_MODULE_FILE,
  IMPORT_META,
  MAIN_FILE,
  MANIFEST_FILE,
  type Manifest,
  PRELOAD_FILE,
  QUEUES_FILE,
} from "./layout.ts";
import { readsStdin, topLevelNames, withoutExtension } from "./scan.ts";

const MAIN_STEM = withoutExtension(MAIN_FILE);
const TOP_LEVEL_AWAIT = /Top-level await is currently not supported[^\n]*\s+in\/kata-solution\.\w+:(\d+):(\d+):/g;

function esbuildExecutable(): string {
  const fromEsbuild = createRequire(createRequire(harnessPath("index.ts")).resolve("esbuild"));
  const file = process.platform === "win32" ? "esbuild.exe" : "bin/esbuild";
  return fromEsbuild.resolve(`@esbuild/${process.platform}-${process.arch}/${file}`);
}

/** Strips types, file by file. Nothing is bundled, so no import is followed and no tsconfig is read. */
function transform(request: BuildRequest, text: string, format: "cjs" | "esm"): Promise<Compiled> {
  const files: Files = { [`in/${MAIN_STEM}${/ts$/i.test(request.source.name) ? ".ts" : ".js"}`]: text };
  for (const helper of request.helpers)
    files[`in/${withoutExtension(helper.name)}${/ts$/i.test(helper.name) ? ".ts" : ".js"}`] = helper.text;
  const flags = [
    "--outdir=out",
    "--outbase=in",
    `--format=${format}`,
    "--platform=node",
    "--target=node20",
    "--tsconfig-raw={}",
  ];
  const quiet = [
    "--sourcemap=external",
    "--sources-content=false",
    "--tree-shaking=false",
    "--log-level=error",
    "--log-limit=50",
    "--color=false",
  ];
  const meta = format === "cjs" ? [`--define:import.meta=${IMPORT_META}`] : [];
  const argv = [...Object.keys(files), ...flags, ...meta, ...quiet];
  const esbuild = esbuildExecutable();
  const reachable = request.canReach(esbuild);
  return request.compile({
    files: reachable ? files : { ...files, esbuild: readFileSync(esbuild) },
    command: { argv: [reachable ? esbuild : "./esbuild", ...argv], reservedBytes: 1024 * MEGABYTE },
    mounts: [esbuild],
    keep: (name) => name.startsWith("out/"),
  });
}

/** A function is called without waiting for the file's top level, so an `await` there, in a demo call, is dropped. */
function withoutTopLevelAwait(text: string, log: string): string {
  const lines = text.split("\n");
  for (const [, line, column] of log.matchAll(TOP_LEVEL_AWAIT)) {
    const bytes = Buffer.from(lines[Number(line) - 1] ?? "");
    bytes.write("     ", Number(column));
    lines[Number(line) - 1] = bytes.toString();
  }
  return lines.join("\n");
}

function compileFault(log: string, name: string): Fault {
  const line = /in\/kata-solution\.\w+:(\d+):/.exec(log)?.[1];
  const message = log
    .replace(/in\/kata-solution\.\w+/g, () => name)
    .replace(/^(\s+)in\//gm, "$1")
    .replace(/^[✘X] \[ERROR\] |^\d+ errors?$/gm, "")
    .replace(/\n{2,}/g, "\n");
  return { verdict: "compile-error", message: clipLines(message, 20), line: line ? Number(line) : undefined };
}

export async function build(request: BuildRequest): Promise<Build> {
  const { source, task, mode } = request;
  const drivers = Promise.all([
    bundleDriver("javascript/driver/main.ts"),
    bundleDriver("javascript/driver/preload.ts"),
  ]);
  let compiled = await transform(request, source.text, "cjs");
  const awaits = !compiled.ok && compiled.log.includes("Top-level await");
  if (awaits && mode === "program") compiled = await transform(request, source.text, "esm");
  else if (awaits) compiled = await transform(request, withoutTopLevelAwait(source.text, compiled.log), "cjs");
  const [driver, preload] = await drivers;
  if (!compiled.ok) return { fault: compileFault(compiled.log, source.name) };

  const isEsModule = awaits && mode === "program";
  const files: Files = { [DRIVER_FILE]: driver, [PRELOAD_FILE]: preload };
  for (const [path, content] of Object.entries(compiled.files)) {
    const code = Buffer.from(content).toString();
    const name = path.slice("out/".length);
    files[isEsModule ? name.replace(MAIN_FILE, ES_MODULE_FILE) : name] = name.endsWith(".js") ? prepare(code) : code;
  }
  files["package.json"] = JSON.stringify({ type: isEsModule ? "module" : "commonjs" });
  if ([source, ...request.helpers].some(({ text }) => /Queue|Deque|datastructures-js/.test(text))) {
    files[QUEUES_FILE] = await bundleDriver("javascript/driver/queues.ts");
  }
  const names = task.kind === "text" ? [] : topLevelNames(String(files[MAIN_FILE] ?? ""), task.name);
  files[MANIFEST_FILE] = JSON.stringify({
    plan: planOf(task),
    mode,
    names,
    readsStdin: readsStdin(source.text),
  } satisfies Manifest);
  return { files };
}

/** Points imports of helpers at their compiled names. No line moves, so the source map still holds. */
function prepare(code: string): string {
  return code
    .replace(/^#!.*/, "")
    .replace(
      /\b(require\(|import\(|from )"(\.\.?\/[^"\n]+)"/g,
      (_, keyword, path) => `${keyword}"${withoutExtension(path)}.js"`,
    );
}
