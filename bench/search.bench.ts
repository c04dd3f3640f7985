import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { KATA, report, scratchFolder, timeCommand } from "./measure.ts";

interface WrongSolution {
  problem: string;
  name: string;
  kind: "ordinary" | "hard";
  mistake: string;
  source: string;
}

type Catcher = "the suite" | "the search of run" | "10 s of stress" | "nothing";

async function catcherOf({ problem, name, source }: WrongSolution): Promise<Catcher> {
  const cwd = scratchFolder({ [name]: source });
  const failingCase = async (...argv: string[]): Promise<string | undefined> => {
    const { stdout } = await timeCommand(
      [...KATA, ...argv, problem, name, "--shrink-for", "1ms", "--reporter", "json"],
      cwd,
    );
    const [{ verdict, failure }] = JSON.parse(stdout).results;
    if (verdict === "compile-error" || verdict === "skipped")
      throw new Error(`${name} cannot be judged: ${failure.message}`);
    return failure?.case;
  };
  const failed = await failingCase("run");
  if (failed) return failed.startsWith("search-") ? "the search of run" : "the suite";
  return (await failingCase("stress", "--seed", "bench")) ? "10 s of stress" : "nothing";
}

/** `npm run bench -- search [SET [NAME...]]`: what catches each of the wrong solutions in wrong-solutions/SET.yaml. */
export async function run([set = "second", ...named]: string[]): Promise<void> {
  const all: WrongSolution[] = parse(readFileSync(new URL(`wrong-solutions/${set}.yaml`, import.meta.url), "utf8"));
  const chosen = all.filter(({ name }) => named.length === 0 || named.includes(name));
  const counts = new Map<string, number>();
  for (const solution of chosen) {
    const catcher = await catcherOf(solution);
    const key = `${solution.kind}, caught by ${catcher}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (catcher !== "the suite") console.log(`    ${key}: ${solution.problem} ${solution.name}`);
  }
  for (const [key, count] of [...counts].sort()) report(key, String(count));
}
