import { join } from "node:path";
import { MEGABYTE } from "../../../problem/model/quantity.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import { findExecutables, runTool } from "../../process/tools.ts";
import { OUT_OF_MEMORY, STACK_OVERFLOW } from "../crash-words.ts";
import type { Build, BuildRequest, Language, Toolchain } from "../language.ts";
import { compileFault, finishBuild, firstOwnLine, solutionFiles } from "../native/build-result.ts";
import { launchNative } from "../native/launch.ts";
import { EXECUTABLE, SOURCE_STEM } from "../native/layout.ts";
import { buildSpawner } from "../native/spawner.ts";
import { bareOutline } from "../outline.ts";
import { descendants, field, readSyntax } from "../syntax.ts";

/** The first with the 2021 edition. */
const OLDEST_MINOR = 56;
const FLAGS = [
  "--edition=2021",
  "-O",
  "--crate-name=solution",
  "--crate-type=bin",
  "--cap-lints=allow",
  "--color=never",
];
const PANIC = /panicked at (?:'(.*)', \S+|\S+:\n(.*))/;

async function inspect(candidate: string): Promise<Toolchain | undefined> {
  // Rust links with the system's C compiler.
  if (process.platform === "win32" || findExecutables("cc").length === 0) return undefined;
  // Past rustup's shim, which needs its home folder and costs time at every start.
  const root = (await runTool([candidate, "--print", "sysroot"])).stdout.trim();
  const [executable = candidate] = root ? findExecutables(join(root, "bin", "rustc")) : [];
  const [, version, minor] = /^rustc (1\.(\d+)\S*)/.exec((await runTool([executable, "--version"])).stdout) ?? [];
  if (!root || !(Number(minor) >= OLDEST_MINOR)) return undefined;
  return { executable, version: `Rust ${version}`, mounts: [executable, join(root, "lib")] };
}

async function build(request: BuildRequest): Promise<Build> {
  const argv = [request.toolchain.executable, ...FLAGS, "-Clink-arg=-Wl,-S", "-o", EXECUTABLE, `${SOURCE_STEM}.rs`];
  const [compiled, spawner] = await Promise.all([
    request.compile({
      files: solutionFiles(request, ".rs", request.source.text),
      command: { argv, reservedBytes: 1024 * MEGABYTE },
      keep: (name) => name === EXECUTABLE,
    }),
    buildSpawner(request),
  ]);
  if (compiled.ok) return finishBuild({ ...compiled.files, ...spawner });
  if (/^error: linker `.*` not found/.test(compiled.log)) throw new Error(`Rust needs cc in /usr/bin: ${compiled.log}`);
  const log = compiled.log.replace(/^(error: aborting due to|For more information|Some errors have).*\n/gm, "");
  return { fault: compileFault(log, request.source) };
}

function explain(said: string): Fault | undefined {
  if (/^memory allocation of \d+ bytes failed/m.test(said)) return OUT_OF_MEMORY;
  if (/has overflowed its stack/.test(said)) return { verdict: "runtime-error", message: STACK_OVERFLOW };
  const [panic, older, newer] = PANIC.exec(said) ?? [];
  if (panic) return { verdict: "runtime-error", message: `panic: ${older ?? newer}`, line: firstOwnLine(panic) };
  const returned = /^Error: .*/m.exec(said)?.[0];
  return returned ? { verdict: "runtime-error", message: returned } : undefined;
}

export const rust: Language = {
  id: "rust",
  title: "Rust",
  extensions: [".rs"],
  timeFactor: 1,
  toolchain: {
    setting: "KATA_RUSTC",
    names: ["rustc"],
    install: "install Rust 1.56 or later with rustup, and a C compiler to link with (on Windows, inside WSL)",
    inspect,
  },
  selfTest: {
    name: "sum.rs",
    text: `fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum::<i32>());
}
`,
  },
  outliner: {
    grammar: "rust",
    read(text, parse) {
      const syntax = readSyntax(text, parse);
      const modules = descendants(syntax.root, "mod_item").filter((module) => !field(module, "body"));
      return { ...bareOutline(syntax), imports: modules.map((module) => field(module, "name")?.text ?? "") };
    },
  },
  helperCandidates: ({ imports }) => imports.flatMap((name) => [`${name}.rs`, `${name}/mod.rs`]),
  build,
  launch: (request) =>
    launchNative(request, {
      // A thread of the solution's gets a deep stack too.
      env: { RUST_MIN_STACK: String(Math.ceil(request.limits.memoryBytes / 2)) },
      report: /(?:\n?thread '.*?(?:panicked at|has overflowed)|memory allocation of)[\s\S]*/,
      explain,
    }),
};
