import type { Fault } from "../../../problem/model/verdict.ts";
import { OUT_OF_MEMORY, STACK_OVERFLOW } from "../crash-words.ts";
import type { Language, Launch, LaunchRequest } from "../language.ts";
import { firstOwnLine } from "../native/build-result.ts";
import { launchPortable } from "../native/portable-driver.ts";
import { build } from "./build.ts";
import { readOutline } from "./outline.ts";
import { cannotHold, stub } from "./stub.ts";
import { toolchain } from "./toolchain.ts";

const REPORT = /(?:(?:panic|fatal error): |runtime: (?:goroutine stack exceeds|out of memory))[\s\S]*/;

function explain(said: string): Fault | undefined {
  const report = REPORT.exec(said)?.[0] ?? "";
  const line = firstOwnLine(report);
  if (/^fatal error: (runtime: )?(out of memory|cannot allocate memory)/m.test(report))
    return { ...OUT_OF_MEMORY, line };
  if (/^fatal error: stack overflow/m.test(report)) return { verdict: "runtime-error", message: STACK_OVERFLOW, line };
  const message = /^(?:panic|fatal error): .*/m.exec(report)?.[0];
  return message ? { verdict: "runtime-error", message, line } : undefined;
}

function launch(request: LaunchRequest): Launch {
  const { memoryBytes } = request.limits;
  const env = {
    // A stack grows by doubling and copying, so at its largest it has cost twice its size.
    KATA_STACK_BYTES: String(Math.ceil(memoryBytes / 4)),
    // Makes the collector work harder near the limit, so that garbage is not held against the solution.
    GOMEMLIMIT: String(Math.ceil(0.85 * memoryBytes)),
    GOMAXPROCS: "2",
  };
  return launchPortable(request, { env, report: REPORT, explain });
}

export const go: Language = {
  id: "go",
  title: "Go",
  extensions: [".go"],
  timeFactor: 1,
  toolchain,
  outliner: { grammar: "go", read: readOutline },
  functions: { dynamic: false, cannotHold, stub },
  selfTest: {
    name: "sum.go",
    text: 'package main\n\nimport "fmt"\n\nfunc main() {\n\tvar a, b int\n\tfmt.Scan(&a, &b)\n\tfmt.Println(a + b)\n}\n',
  },
  build,
  launch,
};
