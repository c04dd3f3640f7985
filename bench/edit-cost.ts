import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepare } from "../harness/engine/judge/prepare.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import type { CSharpToolchain } from "../harness/runtime/languages/csharp/toolchain.ts";
import type { Language, Toolchain } from "../harness/runtime/languages/language.ts";
import { findToolchain } from "../harness/runtime/languages/toolchain.ts";
import type { Isolation } from "../harness/runtime/process/isolation.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { KATA, median, report, scratchFolder, timeSuccess } from "./measure.ts";

/** An edit of two-sum's model solution, judged by kata and compiled by the language's own compiler alone. */

const ROUNDS = 5;

/** The least that makes the solution a whole program, and the command that a user would compile that with. */
const BARE: Record<string, { whole(text: string): string; command(toolchain: Toolchain, file: string): string[] }> = {
  go: {
    whole: (text) => `package main\n${text}\nfunc main() { println(twoSum(nil, 0)) }\n`,
    command: ({ executable }, file) => [executable, "build", "-o", "bare", file],
  },
  rust: {
    whole: (text) => `${text}\nstruct Solution;\nfn main() { println!("{:?}", Solution::two_sum(vec![1], 0)); }\n`,
    command: ({ executable }, file) => [executable, "--edition=2021", "-O", file],
  },
  csharp: {
    whole: (text) => `using System;\nusing System.Collections.Generic;\n${text}`,
    command(toolchain, file) {
      const { executable, compiler, references } = toolchain as CSharpToolchain;
      const library = ["Runtime", "Collections"].map((name) => `-r:${join(references, `System.${name}.dll`)}`);
      return [executable, compiler, "-optimize+", "-target:library", ...library, file];
    },
  },
};

export async function measureEdit(language: Language, isolation: Isolation): Promise<void> {
  const [bare, { toolchain }] = [BARE[language.id], await findToolchain(language, isolation)];
  if (!bare || !toolchain) return;
  const [extension] = language.extensions;
  const original = readFileSync(join(PACKAGE_ROOT, "solutions", "two-sum", `one-pass-map${extension}`), "utf8");
  const { task } = await loadProblem({ root: PACKAGE_ROOT }, "two-sum");
  const folder = scratchFolder();
  const [compiling, building, judging, again]: [number[], number[], number[], number[]] = [[], [], [], []];
  const judge = async (): Promise<number> =>
    (await timeSuccess([...KATA, "run", "two-sum", `mine${extension}`], folder)).seconds;
  // The first round also makes the suite and the driver.
  for (let round = 0; round <= ROUNDS; round++) {
    // It moves every line, or Go would find the last round's executable in its cache.
    const text = `// ${folder}\n`.repeat(round + 1) + original;
    writeFileSync(join(folder, `bare${extension}`), bare.whole(text));
    compiling.push((await timeSuccess(bare.command(toolchain, `bare${extension}`), folder)).seconds);
    const startedAt = performance.now();
    await prepare(
      task,
      { file: "", language, source: { name: `built${extension}`, text: `${text}\n` }, helpers: [] },
      { isolation },
    );
    building.push((performance.now() - startedAt) / 1000);
    writeFileSync(join(folder, `mine${extension}`), text);
    judging.push(await judge());
    again.push(await judge());
  }
  const [alone = 0, built = 0, judged = 0, unchanged = 0] = [compiling, building, judging, again].map((seconds) =>
    median(seconds.slice(1)),
  );
  const figure = (seconds: number): string => `${seconds.toFixed(2)} s`;
  report(`${toolchain.version}: the bare compiler on two-sum`, figure(alone));
  report(`  kata's build (${(built / alone).toFixed(1)} times as long)`, figure(built));
  report(`  an edit, built and judged (${(judged / alone).toFixed(1)} times as long)`, figure(judged));
  report("  judged again with no edit", figure(unchanged));
}
