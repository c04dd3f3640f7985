import type { Command } from "commander";
import type { Finding } from "../../features/author/doctor.ts";
import { VERSION } from "../../problem/model/package.ts";
import { clipLines, printable } from "../../problem/model/text.ts";
import { LANGUAGES } from "../../runtime/languages/registry.ts";
import { chooseIsolation } from "../../runtime/process/isolation.ts";
import { examples, isolationOption, type SharedFlags } from "../flags.ts";
import { EXIT, paintFor, print, showStatus } from "../terminal.ts";

const SUBJECT_WIDTH = 12;

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("try every language and kind of isolation, and say how to get what is missing")
    .addOption(isolationOption("the one to try the languages under"))
    .addHelpText("after", examples("kata doctor", "KATA_CXX=clang++ kata doctor"))
    .action(run);
}

function show({ subject, state, detail, help }: Finding): void {
  const paint = paintFor(process.stdout);
  const mark = { working: paint.green("✓"), absent: paint.yellow("-"), broken: paint.red("✗") }[state];
  const lines = [
    ...printable(clipLines(detail, 8, 400)).split("\n"),
    ...(help ? [paint.dim(`help: ${printable(help)}`)] : []),
  ];
  print(`${mark} ${subject.padEnd(SUBJECT_WIDTH)}${lines.join(`\n  ${" ".repeat(SUBJECT_WIDTH)}`)}\n`);
}

async function run(flags: Pick<SharedFlags, "isolation">): Promise<void> {
  const { checkCache, checkIsolation, checkLanguage } = await import("../../features/author/doctor.ts");
  const isolation = await chooseIsolation(flags.isolation);
  const { bold } = paintFor(process.stdout);
  print(`kata ${VERSION}\n\n${bold("Languages")}\n`);
  for (const language of LANGUAGES) {
    showStatus(`trying ${language.title}`);
    const finding = await checkLanguage(language, isolation);
    show(finding);
    if (finding.state === "broken") process.exitCode = EXIT.failed;
  }
  print(`\n${bold("Isolation")}\n`);
  for (const finding of await checkIsolation(isolation)) show(finding);
  print("\n");
  show(checkCache());
}
