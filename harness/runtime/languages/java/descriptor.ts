import { join } from "node:path";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import { OBSERVATION_MARK } from "../../../problem/model/trace.ts";
import type { Language, Launch, LaunchRequest } from "../language.ts";
import { withoutReport } from "../reported-error.ts";
import { build } from "./build.ts";
import { explain } from "./explain.ts";
import { jdb } from "./jdb.ts";
import { helperCandidates, readOutline } from "./outline.ts";
import { stub } from "./stub.ts";
import { QUIET_JVM, toolchain } from "./toolchain.ts";

/** These reach the real descriptors, which in a warm driver are the channel. */
const RAW_STREAMS = /\bFileDescriptor\b|\/dev\/(std|fd)/;

function launch({ folder, limits, mode, source, toolchain: { executable } }: LaunchRequest): Launch {
  const limitMb = Math.ceil(limits.memoryBytes / MEGABYTE);
  // The old generation alone holds the limit, or one large array would fail at two thirds of it.
  const youngMb = Math.max(4, Math.min(64, limitMb >> 3));
  const java = [
    executable,
    ...QUIET_JVM,
    ...[`-Xmx${limitMb + youngMb}m`, `-Xms${limitMb + youngMb}m`, `-Xmn${youngMb}m`],
    ...["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Duser.language=en"],
    // Each case has new classes, and a call stub generated for them would never repay its cost.
    "-Dsun.reflect.inflationThreshold=5000",
    // An error that repeats would otherwise lose its line.
    "-XX:-OmitStackTraceInFastThrow",
    // With reserved pages, an overflow makes the JVM search millions of frames, at 100 bytes each.
    "-XX:StackReservedPages=0",
    ...["-cp", join(folder, "driver")],
  ];
  // The heap is set aside at once, and so is the stack of any thread that the solution starts.
  const reservedBytes = 2048 * MEGABYTE;
  const driver = {
    argv: [...java, "kata_judge.driver.Driver", folder, String(limits.outputBytes)],
    env: { OUTPUT_PATH: "kata-output" },
    overStdio: true,
    reservedBytes,
  };
  // The heap's size is the limit. Resident memory only backs it up, so it allows for the JVM and a full stack.
  // On Windows the JVM searches the frames of an overflow whatever it is told, which takes several stacks' worth.
  const allowance = ((process.platform === "win32" ? 1024 : 384) + youngMb) * MEGABYTE;
  return {
    warm: mode === "program" && RAW_STREAMS.test(source.text) ? undefined : driver,
    fresh: mode === "function" ? driver : { argv: [...java, "kata_judge.driver.Launcher", folder], reservedBytes },
    memoryAllowance: { function: allowance, program: allowance },
    startUpMs: 200,
    withoutTrace: withoutReport,
    sampledLines: (printed) =>
      printed
        .split(OBSERVATION_MARK)
        .slice(1)
        .map((sample) => Number.parseInt(sample, 10)),
    explain,
  };
}

export const java: Language = {
  id: "java",
  title: "Java",
  extensions: [".java"],
  timeFactor: 2,
  // Until it has a stub of its own, a reflective call takes as long as a scan of a thousand numbers.
  justInTime: { flags: ["-Xbatch", "-Dsun.reflect.noInflation=true"], warmUpMs: 300 },
  toolchain,
  selfTest: {
    name: "Sum.java",
    text: "class Sum {\n  public static void main(String[] args) {\n    Scanner in = new Scanner(System.in);\n    System.out.println(in.nextInt() + in.nextInt());\n  }\n}\n",
  },
  outliner: { grammar: "java", read: readOutline },
  functions: { dynamic: false, stub },
  helperCandidates,
  build,
  launch,
  debugger: jdb,
};
