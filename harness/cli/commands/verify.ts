import type { Command } from "commander";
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
    .argument("[problems...]", "left out, all of the workspace's own");
  withReporters(withSharedFlags(command), ["terminal", "json"])
    .addHelpText("after", examples("kata verify largest-value", "kata verify"))
    .action(run);
}

async function run(problems: string[], flags: SharedFlags & { reporter?: Output[] }): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const live = outputs.find(({ name, file }) => name === "terminal" && file === undefined);
  const follow = followRun();
  const verifications = await verify({ ...requestFrom(flags), problems }, (event) => {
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
