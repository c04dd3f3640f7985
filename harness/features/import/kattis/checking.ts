import { posix } from "node:path";
import { someOf } from "../../../problem/model/text.ts";
import type { Spec } from "../../../problem/spec/schema.ts";
import { languageOf } from "../../../runtime/languages/registry.ts";
import type { FileSet } from "../draft.ts";
import { childrenOf, pathsIn, refusal } from "../file-tree.ts";
import { type Package, unsupported } from "./metadata.ts";
import { HEADER, type PackageProgram, type ProgramFile, readProgram } from "./programs.ts";
import { type DataNode, inherited } from "./test-data.ts";
import { validatorFlagsIn } from "./validation.ts";
import { matchRuleFor, type TextMatchRule } from "./validator-flags.ts";

type Rule = { compare?: TextMatchRule; checkerArgs?: string[] };

export interface PackageChecking {
  spec: Pick<Spec, "compare" | "checker" | "interactor" | "checkerArgs" | "overrides">;
  /** For `problems/<id>/`. */
  files: FileSet;
  /** Whether line ends can matter anywhere. */
  isVerbatim: boolean;
}

function validatorPaths({ tree, validation: { kinds }, isLegacy, isInteractive, notes }: Package): string[] {
  const paths =
    pathsIn(tree, "output_validator").length > 0
      ? ["output_validator"]
      : childrenOf(tree, "output_validators").filter((path) => !/\/readme[^/]*$/i.test(path) && !HEADER.test(path));
  if (isInteractive && paths.length !== 1) {
    throw refusal(
      tree.origin,
      `it is interactive, and has ${paths.length === 0 ? "no output validator" : "several output validators"} to talk with a solution`,
      "put the one interactor in output_validator/ or output_validators/",
    );
  }
  if (isInteractive) return paths;
  // In the legacy format the key decides, and later the folder's presence does.
  const isCustom = kinds.length > 0 ? kinds.includes("custom") : !isLegacy || paths[0] === "output_validator";
  if (!isCustom && paths.length > 0)
    notes.push(`${paths[0]} is not used, since problem.yaml does not say \`validation: custom\``);
  return isCustom ? paths : [];
}

/** The file to run. Several files of C or C++ are compiled as one. */
function entryOf({ tree, isLegacy, isScoring }: Package, { path, sources, whyUnusable }: PackageProgram): ProgramFile {
  const refuse = (reason: string): Error =>
    refusal(
      tree.origin,
      `kata cannot run ${path}: ${reason}`,
      "make it one program in Python 3, C or C++, with any headers or modules beside it",
    );
  if (whyUnusable) throw refuse(whyUnusable);
  if (isScoring && !isLegacy && sources.some(({ text }) => /score(_multiplier)?\.txt|with_?score/i.test(text)))
    throw unsupported(tree, "problems whose output validator gives the score");
  if (sources.length === 1) return sources[0] as ProgramFile;
  if (sources.every(({ name }) => /\.(c|cc|cpp|cxx)$/.test(name))) {
    const name = `kata-all.${sources.every((source) => source.name.endsWith(".c")) ? "c" : "cpp"}`;
    return { name, text: sources.map((source) => `#include "${source.name}"\n`).join("") };
  }
  const main =
    sources.find(({ name }) => /^(__main__|main)\.\w+$/i.test(name)) ??
    sources.find(({ name, text }) => name.endsWith(".java") && /\bstatic\s+void\s+main\b/.test(text));
  if (main) return main;
  throw refuse("it has several files, and none is called main");
}

function copyValidators(source: Package, id: string): { checker: string[]; files: FileSet } {
  const files: FileSet = new Map();
  const checker = validatorPaths(source).map((path, index) => {
    const program = readProgram(source, path);
    const entry = entryOf(source, program);
    const data = program.files.filter(
      ({ name }) => !languageOf(name) && program.sources.some(({ text }) => text.includes(name)) && !HEADER.test(name),
    );
    if (data.length > 0)
      source.notes.push(
        `${path} seems to read ${someOf(data.map(({ name }) => name))}, but a checker has no data files`,
      );
    const folder = source.isInteractive ? "interactor" : index === 0 ? "checker" : `checker-${index + 1}`;
    // A validator that is a single file may have its headers beside it.
    const headers = source.tree.has(path)
      ? childrenOf(source.tree, posix.dirname(path)).filter((other) => HEADER.test(other))
      : [];
    for (const { name, text } of [
      ...program.files,
      ...headers.flatMap((header) => readProgram(source, header).files),
      entry,
    ])
      files.set(`${folder}/${name}`, Buffer.from(text));
    return `${id}/${folder}/${entry.name}`;
  });
  return { checker, files };
}

/** The validators, or the default one's comparison, with an override wherever a folder or case has other flags. */
export function readChecking(source: Package, root: DataNode, id: string): PackageChecking {
  const { tree, validation, isLegacy, notes } = source;
  const { checker, files } = copyValidators(source, id);
  const isAbsent = checker.length === 0 && validation.kinds.includes("custom");
  if (isAbsent)
    notes.push(
      "the package declares a custom output validator but does not hold it. Outputs are compared with the answer files instead, so a right answer that differs from them will be rejected",
    );
  const ruleOf = (node: DataNode): Rule => {
    const flags = [...validation.flags, ...(inherited(node, validatorFlagsIn) ?? [])];
    if (checker.length > 0) return { checkerArgs: flags };
    const compare = matchRuleFor(flags, isLegacy);
    if (typeof compare !== "string") return { compare };
    const help = isAbsent ? "add the package's own validator, which these flags are for" : "correct the flags";
    throw refusal(tree.origin, `for ${posix.join("data", node.name)}, ${compare}`, help);
  };
  const differing = (node: DataNode, outer: Rule): [string, Rule][] =>
    node.children.flatMap((child) => {
      const rule = ruleOf(child);
      const own: [string, Rule][] = JSON.stringify(rule) === JSON.stringify(outer) ? [] : [[child.name, rule]];
      return [...own, ...differing(child, rule)];
    });
  // Cases from elsewhere, such as `--cases`, are best checked as the secret data is.
  const general = ruleOf(root.children.at(-1) as DataNode);
  const overrides = differing(root, general);
  return {
    spec: {
      compare: general.compare,
      ...(source.isInteractive ? { interactor: checker[0] } : { checker: checker.length > 1 ? checker : checker[0] }),
      checkerArgs: general.checkerArgs?.length ? general.checkerArgs : undefined,
      overrides: overrides.length > 0 ? Object.fromEntries(overrides) : undefined,
    },
    files,
    isVerbatim:
      checker.length > 0 || [general, ...overrides.map(([, rule]) => rule)].some(({ compare }) => compare?.exactSpace),
  };
}
