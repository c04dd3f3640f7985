import { UserError } from "../../problem/model/diagnostic.ts";
import type { Task } from "../../problem/model/task.ts";
import { calledTask } from "../../problem/model/task.ts";
import { listWords } from "../../problem/model/text.ts";
import type { Fault, Limits, Mode } from "../../problem/model/verdict.ts";
import { COMPILE_LIMITS, compileContained } from "../../runtime/languages/compile.ts";
import type { Choice } from "../../runtime/languages/entry.ts";
import { chooseEntry, chooseMode } from "../../runtime/languages/entry.ts";
import type { Build, Launch, Toolchain } from "../../runtime/languages/language.ts";
import type { Outline } from "../../runtime/languages/outline.ts";
import { outlineOf } from "../../runtime/languages/outline.ts";
import { planOf } from "../../runtime/languages/plan.ts";
import { LANGUAGES } from "../../runtime/languages/registry.ts";
import { beyondLanguage } from "../../runtime/languages/task-types.ts";
import { findToolchain } from "../../runtime/languages/toolchain.ts";
import type { Files } from "../../runtime/process/box.ts";
import type { Isolation } from "../../runtime/process/isolation.ts";
import { openToEveryone } from "../../runtime/process/tools.ts";
import { cacheKey, remember } from "../../runtime/store/remember.ts";
import { taskAsExpected } from "./rows-as-records.ts";
import type { Solution } from "./solution.ts";

/** A solution that is ready to run. */
export interface Program {
  kind: "ready";
  task: Task;
  solution: Solution;
  mode: Mode;
  outline: Outline;
  entry: Choice | undefined;
  toolchain: Toolchain;
  isolation: Isolation;
  files: Files;
  /** Changes with anything that the build was made from. */
  key: string;
}

export type Prepared =
  Program | { kind: "rejected"; mode: Mode; fault: Fault } | { kind: "skipped"; reason: string; help: string };

export interface PrepareOptions {
  isolation: Isolation;
  signal?: AbortSignal | undefined;
  compileLimits?: Limits | undefined;
  isTraced?: boolean | undefined;
  isDebugged?: boolean | undefined;
  isSanitized?: boolean | undefined;
}

async function modeOf(task: Task, { language, source, mode }: Solution): Promise<Mode> {
  if (mode) return mode;
  if (task.kind === "text" || !language.functions) return "program";
  return task.kind === "function" && task.stdin ? chooseMode(task, await outlineOf(language, source.text)) : "function";
}

function unsupported(task: Task, { language }: Solution, mode: Mode): { reason: string; help: string } | undefined {
  const hasLayout = task.kind === "text" || (task.kind === "function" && task.stdin !== undefined);
  if (mode === "program" && !hasLayout) {
    return {
      reason: "this problem has no `stdin` layout, so it cannot judge programs",
      help: "write a function, in a language that kata can call",
    };
  }
  if (mode === "program") return undefined;
  if (task.kind === "text")
    return { reason: "a text problem has no function to call", help: "leave out --as function" };
  if (!language.functions)
    return { reason: `${language.title} solutions can only be programs`, help: "leave out --as function" };
  const beyond = beyondLanguage(task, language);
  if (beyond === undefined) return undefined;
  const able = LANGUAGES.filter((other) => other.functions && !beyondLanguage(task, other)).map(({ title }) => title);
  return { reason: `${language.title} cannot hold this problem's ${beyond}`, help: `use ${listWords(able, "or")}` };
}

/** Finds the toolchain and compiles, or takes the build from the cache. */
export async function prepare(task: Task, solution: Solution, options: PrepareOptions): Promise<Prepared> {
  const { isolation, signal, isTraced = false, isDebugged = false, compileLimits: limits = COMPILE_LIMITS } = options;
  const { language, source, helpers, impliedImports } = solution;
  const mode = await modeOf(task, solution);
  const obstacle = unsupported(task, solution, mode);
  if (obstacle) return { kind: "skipped", ...obstacle };
  const lookup = await findToolchain(language, isolation);
  const { toolchain } = lookup;
  if (!toolchain) return { kind: "skipped", reason: lookup.reason, help: lookup.help };

  const outline = await outlineOf(language, source.text);
  const helperOutlines = await Promise.all(helpers.map(({ text }) => outlineOf(language, text)));
  const entry =
    mode === "function" && task.kind !== "text" ? chooseEntry(calledTask(task), outline, helperOutlines) : undefined;

  const expected = taskAsExpected(task, entry, outline, source.text);
  // An uncontained compiler may have read files that a contained one could not, so the level is part of the key.
  const key = cacheKey(
    "build",
    JSON.stringify([
      language.id,
      toolchain,
      isolation.level,
      planOf(expected),
      mode,
      source,
      helpers,
      impliedImports,
      isTraced,
      isDebugged,
      options.isSanitized === true,
    ]),
  );
  const build = (): Promise<Build> =>
    language.build({
      task: calledTask(expected),
      mode,
      source,
      helpers,
      outline,
      helperOutlines,
      impliedImports,
      isTraced,
      isDebugged,
      isSanitized: options.isSanitized,
      entry,
      toolchain,
      compile: (step) => compileContained(step, { isolation, mounts: toolchain.mounts, limits, signal }),
      canReach: (path) => isolation.level !== "user" || openToEveryone(path),
    });
  // A failure may have been the machine's, such as a full disk, so only successes are kept.
  const built = await remember(key, build, ({ fault }) => !fault);
  return built.fault
    ? { kind: "rejected", mode, fault: built.fault }
    : { kind: "ready", task, solution, mode, outline, entry, toolchain, isolation, files: built.files, key };
}

/** How to start the program, once its files are in `folder`. */
export function launchOf({ task, mode, solution, toolchain, files }: Program, limits: Limits, folder: string): Launch {
  return solution.language.launch({ task, mode, source: solution.source, toolchain, limits, files, folder });
}

/** For a file that the user named, which must not be skipped in silence. */
export async function requireRunnable(task: Task, solution: Solution, isolation: Isolation): Promise<void> {
  const lookup = await findToolchain(solution.language, isolation);
  const obstacle = unsupported(task, solution, await modeOf(task, solution)) ?? (lookup.toolchain ? undefined : lookup);
  if (!obstacle) return;
  throw new UserError({ message: `cannot judge ${solution.source.name}: ${obstacle.reason}`, help: obstacle.help });
}
