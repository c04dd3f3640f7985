import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { isVariableName } from "../../../problem/model/identifier.ts";
import { harnessPath } from "../../../problem/model/package.ts";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { clipLines } from "../../../problem/model/text.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { Files } from "../../process/box.ts";
import { entryPlanOf } from "../entry-plan.ts";
import type { Build, BuildRequest, Compiled } from "../language.ts";
import { bundleDriver } from "../node-driver.ts";
import type { Outline } from "../outline.ts";
import { ownCallbacks, withoutDefinitions } from "../own-callbacks.ts";
import { withParser } from "../parser.ts";
import { planOf } from "../plan.ts";
import type { Parse } from "../syntax.ts";
import { classesOf } from "../task-types.ts";
import { instrument } from "./instrument.ts";
import {
  DRIVER_FILE,
  ES_MODULE_FILE,
  IMPORT_META,
  MAIN_FILE,
  MANIFEST_FILE,
  type Manifest,
  PRELOAD_FILE,
  withoutExtension,
} from "./layout.ts";
import { libraryFiles } from "./libraries.ts";
import { withoutModuleMark } from "./stub.ts";
import { allowRedeclaring, guardStatements, withoutTopLevelAwait } from "./top-level.ts";

const MAIN_STEM = withoutExtension(MAIN_FILE);
const SOURCE_EXTENSIONS = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs"];

export function helperCandidates({ imports }: Outline): string[] {
  const relative = imports.filter((path) => /^\.\.?\//.test(path));
  return relative.flatMap((path) => SOURCE_EXTENSIONS.map((extension) => withoutExtension(path) + extension));
}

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
  const { source, task, mode, outline } = request;
  const edited = (text: string, edit: (text: string, parse: Parse) => string): Promise<string> =>
    withParser(/ts$/i.test(source.name) ? "typescript" : "javascript", (parse) => edit(text, parse));
  const drivers = Promise.all([
    bundleDriver("javascript/driver/main.ts"),
    bundleDriver("javascript/driver/preload.ts"),
  ]);
  let text = withoutModuleMark(
    withoutDefinitions(
      source.text,
      ownCallbacks(task, outline).filter(({ isMember }) => !isMember),
    ),
  );
  let compiled = await transform(request, text, "cjs");
  if (/has already been declared|Multiple exports/.test(compiled.log)) {
    text = await edited(text, allowRedeclaring);
    compiled = await transform(request, text, "cjs");
  }
  const awaits = !compiled.ok && compiled.log.includes("Top-level await");
  if (awaits && mode === "function") text = await edited(text, withoutTopLevelAwait);
  if (awaits) compiled = await transform(request, text, mode === "program" ? "esm" : "cjs");
  if (compiled.ok && request.isTraced) {
    text = await edited(text, (plain, parse) => instrument(plain, parse, mode));
    compiled = await transform(request, text, awaits && mode === "program" ? "esm" : "cjs");
  }
  if (compiled.ok && mode === "function" && (outline.readsStdin || /process\.(argv|exit)/.test(text))) {
    const guarded = await transform(request, await edited(text, guardStatements), "cjs");
    if (guarded.ok) compiled = guarded;
  }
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
  Object.assign(files, await libraryFiles([source, ...request.helpers].map(({ text }) => text).join("\n")));
  const entry = entryPlanOf(task, request.entry);
  const wanted = [
    ...entry.places.map(({ name, owner }) => owner[0] ?? name),
    ...(entry.loose ?? []),
    ...(outline.variables ?? []),
    ...classesOf(task).flatMap(({ name }) => [name, `_${name}`]),
  ];
  files[MANIFEST_FILE] = JSON.stringify({
    plan: planOf(task),
    mode,
    entry,
    classes: classesOf(task),
    names: [...new Set(wanted)].filter((name) => /^[\p{L}\p{N}_$]+$/u.test(name) && isVariableName(name)),
    readsStdin: outline.readsStdin,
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
