import type { Command } from "commander";
import { type Verification, verifyProblem } from "../../features/author/verify.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { plural, printableLine } from "../../problem/model/text.ts";
import { findProblem, listProblems } from "../../runtime/workspace/problems.ts";
import { jsonText, REPORT_FORMAT } from "../../views/data/json.ts";
import { renderDiagnostic } from "../../views/terminal/diagnostic.ts";
import type { Paint } from "../../views/terminal/paint.ts";
import { examples, type SharedFlags, setUp, withSharedFlags } from "../flags.ts";
import { type Output, planOutputs, withReporters, writeOutputs } from "../outputs.ts";
import { EXIT, paintFor, print, progressOf } from "../terminal.ts";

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

function describe({ id, caseCount, results, faults }: Verification, paint: Paint): string {
  const skipped = results.filter(({ verdict }) => verdict === "skipped");
  const skips = skipped.map(({ solution, failure }) =>
    paint.yellow(printableLine(`  ${solution} skipped: ${failure?.message}`)),
  );
  const line =
    faults.length > 0
      ? `${paint.red("✗")} ${printableLine(id)}  ${plural(faults.length, "fault")}`
      : `${paint.green("✓")} ${printableLine(id)}  ${plural(caseCount, "case")}, ${plural(results.length - skipped.length, "solution")}`;
  return `${[...faults.map((fault) => renderDiagnostic(fault, paint)), line, ...skips].join("\n")}\n`;
}

async function run(names: string[], flags: SharedFlags & { reporter?: Output[] }): Promise<void> {
  const outputs = planOutputs(flags.reporter);
  const { workspace, jobs, settings } = setUp(flags);
  const entries =
    names.length > 0
      ? names.map((name) => findProblem(workspace, name))
      : listProblems(workspace).filter(({ root }) => root === workspace.root);
  if (entries.length === 0)
    throw new UserError({
      message: "this workspace has no problems of its own",
      help: "name one to verify, or write one with `kata new ID`",
    });
  const live = outputs.find(({ name, file }) => name === "terminal" && file === undefined);
  const verifications: Verification[] = [];
  for (const { id } of entries) {
    const verification = await verifyProblem(workspace, id, await settings, { jobs, onEvent: progressOf(0) });
    verifications.push({ ...verification, results: verification.results.map((result) => ({ ...result, cases: [] })) });
    if (live) print(describe(verification, paintFor(process.stdout)));
  }
  await writeOutputs(
    outputs.filter((output) => output !== live),
    (name, paint) => {
      if (name === "terminal") return verifications.map((verification) => describe(verification, paint)).join("");
      const problems = verifications.map(({ id, caseCount, faults }) => ({
        problem: id,
        ok: faults.length === 0,
        cases: caseCount,
        faults: faults.map(({ message, place, help }) => ({ message, file: place?.file, line: place?.line, help })),
      }));
      return jsonText({ format: REPORT_FORMAT, problems });
    },
  );
  process.exitCode = Math.max(...verifications.map(({ severity }) => (severity ? STATUS[severity] : EXIT.ok)));
}
