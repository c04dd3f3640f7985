import type { Command } from "commander";
import { VERSION } from "../../problem/model/package.ts";
import { terminalFinding } from "../../views/terminal/author.ts";
import { EXIT } from "../exit.ts";
import { examples, isolationOption, type SharedFlags } from "../flags.ts";
import { paintFor, print, showStatus } from "../terminal.ts";

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("try every language and kind of isolation, and say how to get what is missing")
    .addOption(isolationOption("the one to try the languages under"))
    .addHelpText("after", examples("kata doctor", "KATA_CXX=clang++ kata doctor"))
    .action(run);
}

async function run(flags: Pick<SharedFlags, "isolation">): Promise<void> {
  const { checkMachine } = await import("../../features/author/doctor.ts");
  const paint = paintFor(process.stdout);
  const headings = {
    languages: `kata ${VERSION}\n\n${paint.bold("Languages")}\n`,
    isolation: `\n${paint.bold("Isolation")}\n`,
    cache: "\n",
  };
  let part: string | undefined;
  const findings = await checkMachine(flags.isolation, (event) => {
    if (event.kind === "trying") return showStatus(`trying ${event.language}`);
    print((event.part === part ? "" : headings[event.part]) + terminalFinding(event.finding, paint));
    part = event.part;
  });
  if (findings.some(({ state }) => state === "broken")) process.exitCode = EXIT.failed;
}
