import type { ClassTask, FunctionTask, Task } from "../../problem/model/task.ts";
import type { Fault, Limits, Mode } from "../../problem/model/verdict.ts";
import type { Command, Ending, Files } from "../process/box.ts";
import type { DriverCommand } from "../process/channel.ts";
import type { Choice } from "./entry.ts";
import type { Definition, Outline, Outliner } from "./outline.ts";

/** An installed compiler or interpreter. It is cached between runs, so it holds plain data only. */
export interface Toolchain {
  /** The real executable, past any shim. */
  executable: string;
  version: string;
  /** What a sandbox must show, beyond /usr and /lib, for the toolchain and its programs to run. */
  mounts: string[];
}

export interface ToolchainSearch {
  /** The environment variable that names the executable. */
  setting: string;
  /** Looked for on PATH, in order. A path is taken as it is. */
  names: string[];
  /** How to install it. */
  install: string;
  /** Undefined when the executable is too old or does not work. */
  inspect(executable: string): Promise<Toolchain | undefined>;
}

export interface SourceFile {
  /** As its author named it, relative to the solution's folder. It may hold any character. */
  name: string;
  /** Without a BOM, and with line feeds. */
  text: string;
}

export interface CompileStep {
  /** Put in the working folder. */
  files: Files;
  command: Command;
  /** Picks the files to bring back, by path relative to the working folder. */
  keep(name: string): boolean;
  /** Further paths that this step may read. */
  mounts?: string[] | undefined;
}

export interface Compiled {
  ok: boolean;
  /** What the compiler said, or which limit it broke. */
  log: string;
  files: Files;
}

export interface BuildRequest {
  task: Task;
  mode: Mode;
  source: SourceFile;
  helpers: SourceFile[];
  outline: Outline;
  helperOutlines: Outline[];
  /** The build is for a trace, and never for a verdict. */
  isTraced: boolean;
  /** The build is for the language's `debugger`, which needs every line and variable kept. */
  isDebugged?: boolean | undefined;
  /** The build stops at undefined behaviour, and is never timed. Only a language that `sanitizes` is asked. */
  isSanitized?: boolean | undefined;
  /** False if the solution has to import what it uses. Only Python's driver asks. */
  impliedImports?: boolean | undefined;
  /** What to call. Undefined for a program. */
  entry: Choice | undefined;
  toolchain: Toolchain;
  /** Runs a compiler contained and limited. Nothing that reads a solution may run any other way. */
  compile(step: CompileStep): Promise<Compiled>;
  /** False under `user` isolation, for a path that only root can open. */
  canReach(path: string): boolean;
}

/** Everything that running needs, the driver included. It is cached by the content of the request. */
export type Build = { files: Files; fault?: undefined } | { fault: Fault };

export interface LaunchRequest {
  task: Task;
  mode: Mode;
  source: SourceFile;
  toolchain: Toolchain;
  limits: Limits;
  /** The files of the build, and where they now are. */
  files: Files;
  folder: string;
}

/** What is known of a run that failed: the driver's account of it, or else how the process ended. */
export interface Crash {
  error?: { kind: string; message: string; trace: string; line?: number | undefined } | undefined;
  ending?: Ending | undefined;
  /** The end of what it printed. */
  output: string;
}

export interface Launch {
  /** A driver that serves many cases, each from fresh state. Without one, every case gets a process. */
  warm?: DriverCommand | undefined;
  /** A process for one case, with no shortcut: for a function a driver, for a program the program itself. */
  fresh: DriverCommand;
  /** Instead of `fresh` when one case runs with the terminal attached, if a debugger needs more. */
  debug?: DriverCommand | undefined;
  /** Resident memory not charged to the solution, when it is a function and when a program. */
  memoryAllowance: Record<Mode, number>;
  /** CPU time not charged to a real program, for a runtime that is slow to start. */
  startUpMs?: number | undefined;
  /** The solution's lines that a driver was seen at, from what it wrote under `KATA_OBSERVE=locate`. */
  sampledLines?(printed: string): number[];
  /** What a crashed process printed, less the runtime's own report, which `explain` has put better. */
  withoutTrace?(printed: string): string;
  /** For a runtime whose report of a crash can itself break a limit: that crash, from the end of what it printed. */
  wasDying?(printed: string): Fault | undefined;
  /** Names the cause in the user's terms. Undefined leaves it to the general wording. */
  explain(crash: Crash): Fault | undefined;
}

/** A solution as its author has it. */
export interface Originals {
  /** Where the user keeps them. */
  folder: string;
  source: SourceFile;
  helpers: SourceFile[];
}

export interface DebuggerRequest {
  /** The debugger's. */
  executable: string;
  /** What would run the case without it. */
  command: DriverCommand;
  /** The files of the build, and where they now are. */
  files: Files;
  folder: string;
  originals: Originals;
  /** Where to stop. Empty for a program, which stops in its `main`. */
  stops: Definition[];
  outline: Outline;
  /** To be made if the user leaves before the case has ended, which is no fault of the solution's. */
  leftFile: string;
}

/** For a language in which a solution cannot stop itself. */
export interface Debugger {
  name: string;
  /** How to install it. */
  install: string;
  /** It needs a build made with `isDebugged`. */
  needsOwnBuild?: boolean;
  find(toolchain: Toolchain): string | undefined;
  /** Further files for the folder, and a command that acts like the plain one while the debugger has the terminal. */
  start(request: DebuggerRequest): { files: Files; command: DriverCommand };
}

/** docs/drivers.md tells how to add one. */
export interface Language {
  id: string;
  title: string;
  /** The first is used for new files. */
  extensions: string[];
  /** Multiplies a problem's time limit. */
  timeFactor: number;
  /**
   * For timing a runtime that compiles as it goes. A compiler that works in the background makes identical code differ
   * for a process's whole life, so `flags`, which follow the executable, stop that. `warmUpMs` is the work that a new
   * process needs before its times count. `env` is for a runtime that takes such settings from its environment.
   */
  justInTime?: { flags: string[]; env?: Record<string, string>; warmUpMs: number };
  toolchain: ToolchainSearch;
  /** A file name and the source of a program that prints the sum of two integers read from standard input. */
  selfTest: SourceFile;
  outliner: Outliner;
  /** Keys that an empty object of its usual kind already seems to hold. */
  inheritedKeys?: string[];
  /** Its driver writes a trace under `KATA_OBSERVE=trace`. */
  traces?: boolean;
  /** It has a second build, whose `explain` starts with `UNDEFINED_BEHAVIOUR` where that is what it found. */
  sanitizes?: boolean;
  /** Absent where solutions can only be programs. */
  functions?: {
    /** Whether it can hold the type `any`. */
    dynamic: boolean;
    /** What else in a task it cannot hold, as in "linked lists with shared nodes". */
    cannotHold?(task: Task): string | undefined;
    /** The problem's name for a function as its stubs write it, where that differs. */
    spell?(name: string): string;

    /** The typed signature as a file that compiles, and fails until its body is written. */
    stub(task: FunctionTask | ClassTask): string;

    /** What stubs hold, or once held, only for an editor's sake. A stub is as untouched without it. */
    forEditors?: RegExp;
  };
  /** The paths, relative to this file's folder, that its imports might mean. */
  helperCandidates?(outline: Outline): string[];
  build(request: BuildRequest): Promise<Build>;
  launch(request: LaunchRequest): Launch;
  debugger?: Debugger;
  /** The build, changed so that a debugger shows the author's own files. */
  forDebugging?(files: Files, mode: Mode, originals: Originals): Files;
}
