import { type Draft, titleOf } from "../draft.ts";
import { type FileTree, pathsIn } from "../file-tree.ts";
import { placeCases } from "../text-cases.ts";
import { readChecking } from "./checking.ts";
import { openPackage, readCredit, readLimits } from "./metadata.ts";
import { readGroups } from "./scoring.ts";
import { readStatement, sampleDialogues } from "./statement.ts";
import { readSubmissions } from "./submissions.ts";
import { readTestData } from "./test-data.ts";

/** Parts that change no verdict on the package's own cases. */
const UNUSED_FOLDERS = [
  "input_validators",
  "input_format_validators",
  "answer_validators",
  "input_visualizer",
  "output_visualizer",
  "generators",
  "attachments",
];

export function isPackage(tree: FileTree): boolean {
  return tree.has("problem.yaml") || pathsIn(tree, "data/secret").length > 0;
}

export function isUnusedPart(path: string): boolean {
  return UNUSED_FOLDERS.includes(path.split("/")[0] as string);
}

/** A Kattis or ICPC problem package, of any version, as a text problem. */
export function draftPackage(tree: FileTree, id: string): Draft {
  const source = openPackage(tree);
  const { notes, settings } = source;
  const { root, cases } = readTestData(source);
  const checking = readChecking(source, root, id);
  const groups = readGroups(source, root);
  const { isVerbatim } = checking;
  const placed = placeCases(
    tree,
    cases.map((known) => ({ ...known, isVerbatim })),
    notes,
  );
  const statement = readStatement(source, id);
  const credit = readCredit(source);
  const limits = readLimits(source, placed.outputLimit);
  const submissions = readSubmissions(source);

  const unused = UNUSED_FOLDERS.filter((folder) => pathsIn(tree, folder).length > 0);
  if (unused.length > 0) notes.push(`not imported: ${unused.map((folder) => `${folder}/`).join(", ")}`);
  const languages = settings.words("languages")?.join(", ") ?? "all";
  if (languages !== "all") notes.push(`the package allows only ${languages}; kata takes any language`);
  if (checking.spec.checker || checking.spec.interactor)
    notes.push(`judging runs the validator in problems/${id}/ without isolation; read it first if you do not trust it`);
  return {
    id,
    spec: {
      ...credit,
      title: credit.title ?? statement.title ?? titleOf(id),
      statement: [statement.text ?? [], sampleDialogues(source)].flat().join("\n") || undefined,
      ...checking.spec,
      limits,
      groups,
      examples: placed.examples,
      expect: submissions.expect,
    },
    files: {
      cases: placed.files,
      solutions: submissions.files,
      problems: new Map([...checking.files, ...statement.files]),
    },
    caseCount: cases.length,
    notes,
  };
}
