import type { Task } from "../../../problem/model/task.ts";
import type { Build, BuildRequest, Compiled } from "../language.ts";
import { finishBuild, solutionFiles } from "../native/build-result.ts";
import { countOwnErrors, faultOfLog } from "../native/c-errors.ts";
import { EXECUTABLE, SOURCE_STEM } from "../native/layout.ts";
import { DRIVER_FOLDER } from "../native/prebuilt.ts";
import { buildSpawner, toolCommand } from "../native/spawner.ts";
import { withProperMain } from "../native/void-main.ts";
import { ownCallbacks, withoutDefinitions } from "../own-callbacks.ts";
import { withParser } from "../parser.ts";
import { planCode } from "./glue.ts";
import { keepLastDefinitions } from "./last-wins.ts";
import { mayBeThePrelude, type Prelude, preludesFor } from "./preludes.ts";
import { suppliedCallbacks, suppliedClasses } from "./supplied.ts";
import {
  buildRuntime,
  compilerArgv,
  LIBRARY_HEADER,
  type Precompiled,
  precompileLibrary,
  sources,
} from "./toolchain.ts";

const MAIN_FILE = "kata-main.cpp";
const REDEFINITION = /redefinition|cannot be overloaded|cannot be redeclared|ambiguating|differ only in their return/;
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
  const flags = [...compilerArgv(request), ...(request.isDebugged ? ["-O0", "-g2"] : [])];
  const files = { ...solutionFiles(request, ".cpp", naming + withProperMain(text)), ...sources() };
  const run = async (
    prelude: Prelude,
    precompiled: Promise<Precompiled | undefined> | undefined,
  ): Promise<Compiled> => {
    const [runtime, header] = await Promise.all([buildRuntime(request), precompiled]);
    const goal = checkOnly ? ["-fsyntax-only"] : ["-o", EXECUTABLE, ...runtime.after];
    const compiled = await request.compile({
      files: { ...files, ...runtime.files, ...header?.files, [MAIN_FILE]: mainText(prelude, nodes, plan) },
      command: toolCommand(request, [...flags, ...(header?.flags ?? []), MAIN_FILE, ...goal]),
      keep: (name) => name === EXECUTABLE,
    });
    return header && !compiled.ok && BAD_PRECOMPILED.test(compiled.log) ? run(prelude, undefined) : compiled;
  };
  const attempt = (prelude: Prelude): Promise<Compiled> =>
    run(prelude, prelude.library && !request.isDebugged ? precompileLibrary(request) : undefined);

  const [likely, other] = preludesFor(outlines);
  const first = await attempt(likely);
  if (first.ok || !mayBeThePrelude(likely, first.log)) return first;
  const second = await attempt(other);
  return second.ok || countOwnErrors(second.log, request) < countOwnErrors(first.log, request) ? second : first;
}

async function buildText(request: BuildRequest, text: string): Promise<Build> {
  const { task, mode, entry, outline, helperOutlines, toolchain } = request;
  const isCalled = mode === "function" && task.kind !== "text";
  const obstacle = typeof entry === "string" ? entry : undefined;
  const code = isCalled && typeof entry === "object" ? planCode(task, entry, [outline, ...helperOutlines]) : "";
  const [compiled, spawner] = await Promise.all([
    compile(request, text, code, obstacle !== undefined),
    isCalled ? {} : buildSpawner(request, toolchain.executable),
  ]);
  if (compiled.ok && obstacle !== undefined) return { fault: { verdict: "compile-error", message: obstacle } };
  if (compiled.ok) return finishBuild({ ...compiled.files, ...spawner });
  if (code === "" || !/^(\.\/)?kata-(main|driver)\S+ error: /m.test(compiled.log))
    return { fault: faultOfLog(compiled.log, request) };

  // An error in our lines, after the solution's, mostly comes of a brace left open there: alone, it shows where.
  const alone = await compile(request, text, "", true);
  if (!alone.ok) return { fault: faultOfLog(alone.log, request) };
  const message = `kata cannot call this ${task.kind}: ${/error: (.*)/.exec(compiled.log)?.[1]}`;
  return { fault: { verdict: "compile-error", message } };
}

export async function build(request: BuildRequest): Promise<Build> {
  const text = withoutDefinitions(request.source.text, ownCallbacks(request.task, request.outline));
  const built = await buildText(request, text);
  // Only once the compiler has objected, so that a misreading of valid code can never change it.
  if (!REDEFINITION.test(built.fault?.message ?? "")) return built;
  const pruned = await withParser("cpp", (parse) => keepLastDefinitions(text, parse));
  return pruned === text ? built : buildText(request, pruned);
}
