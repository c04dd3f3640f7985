import type { Finding } from "../../features/author/doctor.ts";
import type { Verification } from "../../features/author/verify.ts";
import type { ImportedProblem } from "../../features/import/write-drafts.ts";
import { shortPath } from "../../problem/model/path.ts";
import { clipLines, indented, plural, printable, printableLine } from "../../problem/model/text.ts";
import { renderDiagnostic } from "./diagnostic.ts";
import { mutationLines } from "./mutation.ts";
import type { Paint } from "./paint.ts";

const SUBJECT_WIDTH = 12;

export function terminalFinding({ subject, state, detail, help }: Finding, paint: Paint): string {
  const mark = { working: paint.green("✓"), absent: paint.yellow("-"), broken: paint.red("✗") }[state];
  const lines = [
    ...printable(clipLines(detail, 8, 400)).split("\n"),
    ...(help ? [paint.dim(`help: ${printable(help)}`)] : []),
  ];
  return `${mark} ${subject.padEnd(SUBJECT_WIDTH)}${lines.join(`\n  ${" ".repeat(SUBJECT_WIDTH)}`)}\n`;
}

export function terminalVerification(verification: Verification, paint: Paint): string {
  const { id, caseCount, results, faults, notes, isUnchanged, mutation } = verification;
  const unchanged = isUnchanged ? paint.dim("  (skipped: unchanged since it passed; --force checks it again)") : "";
  const skipped = results.filter(({ verdict }) => verdict === "skipped");
  const skips = skipped.map(({ solution, failure }) =>
    paint.yellow(printableLine(`  ${solution} skipped: ${failure?.message}`)),
  );
  const line =
    faults.length > 0
      ? `${paint.red("✗")} ${printableLine(id)}  ${plural(faults.length, "fault")}`
      : `${paint.green("✓")} ${printableLine(id)}  ${plural(caseCount, "case")}, ${plural(results.length - skipped.length, "solution")}${unchanged}`;
  const mutants = mutation ? indented(mutationLines(mutation, paint)) : [];
  const remarks = notes.map((note) => paint.dim(`  note: ${printableLine(note)}`));
  return `${[...faults.map((fault) => renderDiagnostic(fault, paint)), line, ...skips, ...remarks, ...mutants].join("\n")}\n`;
}

export function terminalScaffold(id: string, files: string[]): string {
  const written = files.map((file) => `wrote ${shortPath(file)}\n`).join("");
  return `${written}\nEdit them, then check the problem with: kata verify ${id}\n`;
}

export function terminalImport(problems: ImportedProblem[], paint: Paint): string {
  const lines = problems.flatMap(({ specFile, caseCount, solutionCount, notes }) => [
    `wrote ${printableLine(shortPath(specFile))} with ${plural(caseCount, "case")}${solutionCount > 0 ? ` and ${plural(solutionCount, "solution")}` : ""}`,
    ...notes.map((note) => `  ${paint.yellow("note:")} ${printableLine(note)}`),
  ]);
  return `${lines.join("\n")}\n\nCheck the import with: kata verify ${problems.map(({ id }) => id).join(" ")}\n`;
}
