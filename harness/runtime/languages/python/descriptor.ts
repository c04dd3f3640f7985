import { join } from "node:path";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import type { Language, Launch, LaunchRequest } from "../language.ts";
import { withoutReport } from "../reported-error.ts";
import { build, START_FILE } from "./build.ts";
import { explain, sampledLines } from "./explain.ts";
import { helperCandidates, readOutline } from "./outline.ts";
import { FOR_EDITORS, stub } from "./stub.ts";
import { toolchain } from "./toolchain.ts";

const ENVIRONMENT = {
  // A set of strings must come out in the same order in every process, or a failure could not be repeated.
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  // NumPy's threads would not survive a fork, and their idling would count as the solution's time.
  OPENBLAS_NUM_THREADS: "1",
  OMP_NUM_THREADS: "1",
};

function launch(request: LaunchRequest): Launch {
  const { folder, limits, mode, source } = request;
  const { executable } = request.toolchain;
  const stackBytes = Math.min(Math.max(256 * MEGABYTE, limits.memoryBytes), 1024 * MEGABYTE);
  const sizes = [limits.memoryBytes, limits.outputBytes, stackBytes].map((bytes) => String(Math.ceil(bytes)));
  const command = (role: "warm" | "fresh" | "debug"): Launch["fresh"] => ({
    argv: [executable, "-s", "-B", join(folder, START_FILE), role, ...sizes],
    env: ENVIRONMENT,
    canStandBy: true,
    stackBytes,
    // Room for a thread with a large stack, which is how Python programs ask for deep recursion.
    reservedBytes: 768 * MEGABYTE,
  });
  return {
    warm: mode === "program" && process.platform === "win32" ? undefined : command("warm"),
    fresh: command("fresh"),
    debug: command("debug"),
    memoryAllowance: { function: 0, program: 16 * MEGABYTE },
    startUpMs: process.platform === "win32" ? 150 : 50,
    withoutTrace: withoutReport,
    sampledLines: (printed) => sampledLines(printed, source),
    explain: (crash) => explain(crash, request),
  };
}

export const python: Language = {
  id: "python",
  title: "Python",
  extensions: [".py"],
  timeFactor: 4,
  toolchain,
  selfTest: { name: "sum.py", text: "print(sum(map(int, input().split())))\n" },
  outliner: { grammar: "python", read: readOutline },
  traces: true,
  functions: { dynamic: true, stub, forEditors: FOR_EDITORS },
  helperCandidates,
  build,
  launch,
};
