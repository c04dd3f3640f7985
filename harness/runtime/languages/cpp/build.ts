import type { Task } from "../../../problem/model/task.ts";
import type { Files } from "../../process/box.ts";
import { uncallable } from "../calls.ts";
import type { Build, BuildRequest, Compiled } from "../language.ts";
import { finishBuild, solutionFiles } from "../native/build-result.ts";
import { LINK_FLAGS } from "../native/c-compiler.ts";
import { countOwnErrors, faultOfLog } from "../native/c-errors.ts";
import { DRIVER_FOLDER } from "../native/driver-files.ts";
import { EXECUTABLE, SOURCE_STEM } from "../native/layout.ts";
import { buildSpawner, toolCommand } from "../native/spawner.ts";
import { withProperMain } from "../native/void-main.ts";
import { withWideLong } from "../native/wide-long.ts";
import { ownCallbacks, withoutDefinitions } from "../own-callbacks.ts";
import { withParser } from "../parser.ts";
import { planCode } from "./glue.ts";
import { keepLastDefinitions } from "./last-wins.ts";
import { mayBeThePrelude, type Prelude, preludesFor } from "./preludes.ts";
import { SANITIZED, sanitizerFlags } from "./sanitizer.ts";
import { isStateless, STATELESS } from "./state.ts";
import { suppliedCallbacks, suppliedClasses } from "./supplied.ts";
import {
  buildRuntime,
  compilerArgv,
  LIBRARY_HEADER,
  OLDER_STANDARD,
  type Precompiled,
  precompileLibrary,
  sources,
} from "./toolchain.ts";

const MAIN_FILE = "kata-main.cpp";
const REDEFINITION = /redefinition|cannot be overloaded|cannot be redeclared|ambiguating|differ only in their return/;
/** C++23 has new names, such as `expected`, that clash with a solution's, and no longer returns a local by reference. */
const OLDER_CODE = /is ambiguous|cannot bind non-const lvalue reference|cannot bind to a temporary/;
const BAD_PRECOMPILED = /precompiled header|\bPCH\b|AST file|internal compiler error|frontend command failed/;

function mainText({ library, usingStd }: Prelude, nodes: string[], plan: string): string {
  const needsDriver = plan !== "" || nodes.length > 0;
  return [
    ...(library || needsDriver ? [`#include "${library ? LIBRARY_HEADER : `${DRIVER_FOLDER}/adapt.hpp`}"`] : []),
    ...(usingStd ? ["using namespace std;"] : []),
    ...nodes,
    `#include "${SOURCE_STEM}.cpp"`,
    plan,
    "",
  ].join("\n");
}

/** Compiles under each prelude that might suit. With `checkOnly`, nothing is linked. */
async function compile(request: BuildRequest, text: string, plan: string, checkOnly: boolean): Promise<Compiled> {
  const outlines = [request.outline, ...request.helperOutlines];
  const task: Task = request.mode === "function" ? request.task : { kind: "text" };
  const nodes = [...suppliedClasses(task, outlines), ...suppliedCallbacks(task)];
  // A debugger should know the file by its author's name for it.
  const naming = request.isDebugged ? `#line 1 ${JSON.stringify(request.source.name)}\n` : "";
  const checks = await sanitizerFlags(request);
  const flags = [...compilerArgv(request, checks.compile), ...(request.isDebugged ? ["-O0", "-g2"] : [])];
  const files = { ...solutionFiles(request, ".cpp", naming + withProperMain(text)), ...sources() };
  const run = async (
    prelude: Prelude,
    precompiled: Promise<Precompiled | undefined> | undefined,
    standard: string[] = [],
  ): Promise<Compiled> => {
    const [runtime, header] = await Promise.all([buildRuntime(request, checks.compile), precompiled]);
    const goal = checkOnly ? ["-fsyntax-only"] : ["-o", EXECUTABLE, ...runtime.after, ...LINK_FLAGS, ...checks.link];
    const given: Files = { ...files, ...runtime.files, [MAIN_FILE]: mainText(prelude, nodes, plan) };
    if (header) delete given[LIBRARY_HEADER];
    const compiled = await request.compile({
      files: given,
      mounts: header && [header.folder],
      command: toolCommand(request, [...flags, ...standard, ...(header?.flags ?? []), MAIN_FILE, ...goal]),
      // On macOS the lines that a sanitizer reports lie in a folder beside the executable.
      keep: (name) => name === EXECUTABLE || (request.isSanitized === true && name.startsWith(`${EXECUTABLE}.dSYM/`)),
    });
    return header && !compiled.ok && BAD_PRECOMPILED.test(compiled.log) ? run(prelude, undefined) : compiled;
  };
  const attempt = (prelude: Prelude): Promise<Compiled> =>
    run(prelude, prelude.library && !request.isDebugged ? precompileLibrary(request, checks.compile) : undefined);

  const [likely, other] = preludesFor(outlines);
  const first = await attempt(likely);
  if (first.ok) return first;
  const second = mayBeThePrelude(likely, first.log) ? await attempt(other) : first;
  if (second.ok) return second;
  for (const [prelude, { log }] of new Map([
    [likely, first],
    ...(second === first ? [] : [[other, second] as const]),
  ])) {
    const older = OLDER_CODE.test(log) ? await run(prelude, undefined, [OLDER_STANDARD]) : undefined;
    if (older?.ok) return older;
  }
  return countOwnErrors(second.log, request) < countOwnErrors(first.log, request) ? second : first;
}

/** The files by which `launch` knows the build. */
async function marks({ isSanitized, mode, helpers }: BuildRequest, text: string): Promise<Files> {
  // Elsewhere a fork for each case costs too little to matter.
  const mayShare = mode === "function" && helpers.length === 0 && (isSanitized || process.platform === "win32");
  const shares = mayShare && (await withParser("cpp", (parse) => isStateless(text, parse)));
  return { ...(isSanitized && { [SANITIZED]: "" }), ...(shares && { [STATELESS]: "" }) };
}

async function buildText(request: BuildRequest, text: string): Promise<Build> {
  const { task, mode, entry, outline, helperOutlines, toolchain } = request;
  const isCalled = mode === "function" && task.kind !== "text";
  const obstacle = typeof entry === "string" ? entry : undefined;
  const code = isCalled && typeof entry === "object" ? planCode(task, entry, [outline, ...helperOutlines]) : "";
  const [compiled, spawner] = await Promise.all([
    compile(request, text, code, obstacle !== undefined),
    isCalled || request.isSanitized ? {} : buildSpawner(request, toolchain.executable),
  ]);
  if (compiled.ok && obstacle !== undefined) return uncallable(obstacle);
  if (compiled.ok) return finishBuild({ ...compiled.files, ...spawner, ...(await marks(request, text)) });
  if (code === "" || !/^(\.\/)?kata-(main|driver)\S+ error: /m.test(compiled.log))
    return { fault: faultOfLog(compiled.log, request) };

  // An error in our lines, after the solution's, mostly comes of a brace left open there: alone, it shows where.
  const alone = await compile(request, text, "", true);
  if (!alone.ok) return { fault: faultOfLog(alone.log, request) };
  const message = `kata cannot call this ${task.kind}: ${/error: (.*)/.exec(compiled.log)?.[1]}`;
  return { fault: { verdict: "compile-error", message } };
}

export function build(request: BuildRequest): Promise<Build> {
  const text = withoutDefinitions(request.source.text, ownCallbacks(request.task, request.outline));
  return withWideLong(text, (wide) => buildLastDefinitions(request, wide));
}

async function buildLastDefinitions(request: BuildRequest, text: string): Promise<Build> {
  const built = await buildText(request, text);
  // Only once the compiler has objected, so that a misreading of valid code can never change it.
  if (!REDEFINITION.test(built.fault?.message ?? "")) return built;
  const pruned = await withParser("cpp", (parse) => keepLastDefinitions(text, parse));
  return pruned === text ? built : buildText(request, pruned);
}
