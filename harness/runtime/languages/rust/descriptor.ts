import type { Fault } from "../../../problem/model/verdict.ts";
import { OUT_OF_MEMORY, STACK_OVERFLOW } from "../crash-words.ts";
import type { Language } from "../language.ts";
import { firstOwnLine } from "../native/build-result.ts";
import { launchPortable } from "../native/portable-driver.ts";
import { build } from "./build.ts";
import { readOutline } from "./outline.ts";
import { cannotHold, spell, stub } from "./stub.ts";
import { toolchain } from "./toolchain.ts";

const PANIC = /panicked at (?:'(.*)', \S+|\S+:\n(.*))/;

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
  toolchain,
  selfTest: {
    name: "sum.rs",
    text: `fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum::<i32>());
}
`,
  },
  outliner: { grammar: "rust", read: readOutline },
  functions: { dynamic: false, cannotHold, spell, stub },
  helperCandidates: ({ imports }) => imports.flatMap((name) => [`${name}.rs`, `${name}/mod.rs`]),
  build,
  launch: (request) =>
    launchPortable(request, {
      // For a thread of the solution's, and the one that a function is called on.
      env: { RUST_MIN_STACK: String(Math.ceil(request.limits.memoryBytes / 2)) },
      report: /(?:\n?thread '.*?(?:panicked at|has overflowed)|memory allocation of)[\s\S]*/,
      explain,
    }),
};
