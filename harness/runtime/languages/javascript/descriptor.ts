import { realpathSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { OBSERVATION_MARK } from "../../../problem/model/trace.ts";
import { runTool } from "../../process/tools.ts";
import type { Language, Launch, LaunchRequest, ToolchainSearch } from "../language.ts";
import { NODE_RESERVED_BYTES, nodeMounts } from "../node-driver.ts";
import { build, helperCandidates } from "./build.ts";
import { debugCommand, withSourceMaps } from "./debug.ts";
import { explain, lineOf } from "./explain.ts";
import { DRIVER_FILE, ES_MODULE_FILE, MAIN_FILE, PRELOAD_FILE } from "./layout.ts";
import { readOutline } from "./outline.ts";
import { FOR_EDITORS, stub } from "./stub.ts";

/** Just under the most that macOS grants. V8 is told a little less, so that it throws before the system faults. */
const STACK_BYTES = 63 * MEGABYTE;

/** Of a Node that runs nothing. On Windows that varies, so there it is the program's own check at its end that is exact. */
const IDLE_BYTES = (process.platform === "win32" ? 192 : 48) * MEGABYTE;

const toolchain: ToolchainSearch = {
  setting: "KATA_NODE",
  names: [process.execPath, "node"],
  install: "install Node 20 or later",
  async inspect(candidate) {
    const executable = realpathSync(candidate);
    if (executable === process.execPath)
      return { executable, version: `Node ${process.versions.node}`, mounts: nodeMounts(executable) };
    const { stdout } = await runTool([candidate, "-p", 'process.versions.node + "\\n" + process.execPath']);
    const [version = "", real = ""] = stdout.trim().split("\n");
    return Number.parseInt(version, 10) >= 20
      ? { executable: real, version: `Node ${version}`, mounts: nodeMounts(real) }
      : undefined;
  },
};

function launch(request: LaunchRequest): Launch {
  const { folder, files, limits, mode } = request;
  const heapMb = Math.ceil(limits.memoryBytes / MEGABYTE);
  const node = [
    request.toolchain.executable,
    `--max-old-space-size=${heapMb}`,
    // The young generation is mostly garbage, yet counts against the limit, so it is kept to an eighth of that.
    ...["min", "max"].map((end) => `--${end}-semi-space-size=${Math.max(1, Math.min(16, heapMb >> 4))}`),
    // Windows fixes the stack's size in the executable, so there the driver takes a thread with a larger one.
    ...(process.platform === "win32" ? [] : [`--stack-size=${(STACK_BYTES - 2 * MEGABYTE) / 1024}`]),
  ];
  const command = (...argv: string[]): Launch["fresh"] => ({
    argv: [...node, ...argv],
    stackBytes: STACK_BYTES,
    reservedBytes: NODE_RESERVED_BYTES,
  });
  const driver = { ...command(join(folder, DRIVER_FILE)), canStandBy: true };
  const isEsModule = ES_MODULE_FILE in files;
  const paths = [join(folder, PRELOAD_FILE), join(folder, isEsModule ? ES_MODULE_FILE : MAIN_FILE)];
  const program = command("--require", ...paths);
  const env = { KATA_MEMORY_BYTES: String(limits.memoryBytes) };
  const judged = { ...(process.platform === "win32" ? command(...paths) : program), env };
  return {
    warm: isEsModule ? undefined : driver,
    fresh: mode === "function" ? driver : judged,
    debug: debugCommand(mode === "function" ? driver : program, request),
    memoryAllowance: { function: 0, program: IDLE_BYTES },
    startUpMs: process.platform === "win32" ? 200 : 50,
    withoutTrace: (printed) =>
      printed.split(
        /^(?:.*kata-\w+\.[cm]?js:\d+|node:\S+:\d+|\n<--- Last few GCs --->|#\n# Fatal.*|kata: (?:its peak|uncaught error).*)$/m,
      )[0] ?? "",
    sampledLines: (printed) =>
      printed
        .split(OBSERVATION_MARK)
        .slice(1)
        .flatMap((sample) => lineOf(sample, files) ?? []),
    explain: (crash) => explain(crash, request),
  };
}

function describe(id: string, title: string, extensions: string[], annotation: string): Language {
  return {
    id,
    title,
    extensions,
    timeFactor: 1,
    justInTime: { flags: ["--no-concurrent-recompilation"], warmUpMs: 40 },
    toolchain,
    selfTest: {
      name: `sum${extensions[0]}`,
      text: `const [a, b]${annotation} = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\nconsole.log(a + b);\n`,
    },
    outliner: { grammar: id, read: readOutline },
    inheritedKeys: ["constructor", "__proto__", "toString", "valueOf"],
    traces: true,
    functions: { dynamic: true, stub: (task) => stub(task, annotation !== ""), forEditors: FOR_EDITORS },
    helperCandidates,
    build,
    launch,
    forDebugging: withSourceMaps,
  };
}

export const typescript: Language = describe("typescript", "TypeScript", [".ts", ".mts", ".cts"], ": number[]");
export const javascript: Language = describe("javascript", "JavaScript", [".js", ".mjs", ".cjs"], "");
