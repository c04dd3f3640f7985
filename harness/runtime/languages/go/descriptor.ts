import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Fault } from "../../../problem/model/verdict.ts";
import { findExecutables, runTool } from "../../process/tools.ts";
import { OUT_OF_MEMORY, STACK_OVERFLOW } from "../crash-words.ts";
import type { Language, Launch, LaunchRequest, Toolchain } from "../language.ts";
import { firstOwnLine } from "../native/build-result.ts";
import { launchNative } from "../native/launch.ts";
import { bareOutline } from "../outline.ts";
import { readSyntax } from "../syntax.ts";
import { build } from "./build.ts";

/** The first with generics. */
const OLDEST_MINOR = 18;
const REPORT = /(?:(?:panic|fatal error): |runtime: (?:goroutine stack exceeds|out of memory))[\s\S]*/;

async function inspect(candidate: string): Promise<Toolchain | undefined> {
  if (process.platform === "win32") return undefined;
  const [root = "", name = ""] = (await runTool([candidate, "env", "GOROOT", "GOVERSION"])).stdout.split("\n");
  const [, version, minor] = /go(1\.(\d+)\S*)/.exec(name) ?? [];
  if (!(Number(minor) >= OLDEST_MINOR)) return undefined;
  const executable = realpathSync(findExecutables(join(root, "bin", "go"))[0] ?? candidate);
  // Distributions keep parts of it elsewhere, behind links.
  const parts = readdirSync(root).filter((part) => /^(src|pkg)$/.test(part));
  const mounts = [executable, root, ...parts.map((part) => realpathSync(join(root, part)))];
  return { executable, version: `Go ${version}`, mounts };
}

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
  return launchNative(request, { env, report: REPORT, explain });
}

export const go: Language = {
  id: "go",
  title: "Go",
  extensions: [".go"],
  timeFactor: 1,
  toolchain: {
    setting: "KATA_GO",
    names: ["go"],
    install: "install Go 1.18 or later (apt install golang-go, or brew install go; on Windows, inside WSL)",
    inspect,
  },
  outliner: { grammar: "go", read: (text, parse) => bareOutline(readSyntax(text, parse)) },
  selfTest: {
    name: "sum.go",
    text: 'package main\n\nimport "fmt"\n\nfunc main() {\n\tvar a, b int\n\tfmt.Scan(&a, &b)\n\tfmt.Println(a + b)\n}\n',
  },
  build,
  launch,
};
