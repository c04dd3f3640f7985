import type { Command } from "commander";
import type { VerifyRequest } from "../../features/author/verify.ts";
import { verify } from "../../features/author/verify.ts";
import { verificationsJson } from "../../views/data/json.ts";
import { terminalVerification } from "../../views/terminal/author.ts";
import { examples, requestFrom, type SharedFlags, withSharedFlags } from "../flags.ts";
import { followRun } from "../follow-run.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { EXIT, paintFor, print } from "../terminal.ts";

const STATUS = { check: EXIT.failed, input: EXIT.usage, code: EXIT.broken };

export function registerVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("check problems, their cases and their solutions")
    .argument("[problems...]", "left out, all of the workspace's own")
    .option("--force", "check even the problems that have not changed since they passed")
    .option("--lang <language>", "judge only the solutions in this language")
    .option("--mutants", "also score the suite on copies of the reference with one mistake each")
    .option("--save", "with --mutants, store the inputs that catch the surviving ones");
  withReporters(withSharedFlags(command), ["terminal", "json"])
    .addHelpText(
      "after",
      examples("kata verify largest-value", "kata verify largest-value --mutants --save", "kata verify"),
    )
    .action(run);
}

type VerifyFlags = SharedFlags & Pick<VerifyRequest, "force" | "lang" | "mutants" | "save"> & { reporter?: Output[] };

async function run(problems: string[], flags: VerifyFlags): Promise<void> {
  const { force, lang, mutants, save } = flags;
  const outputs = planOutputs(flags.reporter);
  const live = outputs.find(({ name, file }) => name === "terminal" && file === undefined);
  const follow = followRun();
  const verifications = await verify({ ...requestFrom(flags), problems, force, lang, mutants, save }, (event) => {
    if (event.kind !== "verified") follow(event);
    else if (live) print(terminalVerification(event.verification, paintFor(process.stdout)));
  });
  await writeOutputs(
    outputs.filter((output) => output !== live),
    (name, paint) =>
      name === "json"
        ? verificationsJson(verifications)
        : verifications.map((verification) => terminalVerification(verification, paint)).join(""),
  );
  process.exitCode = Math.max(...verifications.map(({ severity }) => (severity ? STATUS[severity] : EXIT.ok)));
}
