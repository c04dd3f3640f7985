import { type Draft, titleOf } from "./draft.ts";
import { type FileTree, readText, refusal } from "./file-tree.ts";
import { pairUp, placeCases, type TextCase } from "./text-cases.ts";

/** HackerRank's `input/input00.txt`, or the same file beside its output. */
const NUMBERED_INPUT = /(?<=^|\/)(input\/)?input(\d+)\.txt$/;
const NUMBERED_OUTPUT = /(^|\/)output\d+\.txt$/;
const STATEMENT = /^(statement|problem|readme)\.(md|txt)$/i;

export function isInputFile(path: string): boolean {
  return path.endsWith(".in") || NUMBERED_INPUT.test(path);
}

function answersOf(input: string): string[] {
  // Beside an `.ans`, an `.out` is what some run printed.
  if (input.endsWith(".in")) return [".ans", ".out"].map((extension) => input.replace(/\.in$/, extension));
  return [input.replace(NUMBERED_INPUT, (_, folder, number) => `${folder ? "output/" : ""}output${number}.txt`)];
}

/** A folder of inputs and outputs, with nothing to say how they are judged. */
export function draftPlainFolder(tree: FileTree, id: string): Draft {
  const { origin, paths } = tree;
  const interactor = paths.find((path) => /(^|\/)interactor\.\w+$/i.test(path));
  if (interactor)
    throw refusal(
      origin,
      `it is an interactive problem, going by ${interactor}`,
      "write its spec by hand, with an `interactor` that exits with 42 or 43",
    );
  const notes: string[] = [];
  const answers = paths.filter((path) => /\.(out|ans)$/.test(path) || NUMBERED_OUTPUT.test(path));
  const cases = pairUp(tree, { inputs: paths.filter(isInputFile), answers }, answersOf, notes).map((pair): TextCase => {
    const name = pair.input.replace(NUMBERED_INPUT, "input$2").replace(/\.in$/, "");
    return { ...pair, name, isSample: /(^|\/)(sample|example)/i.test(name) };
  });
  if (cases.length === 0) throw refusal(origin, "none of its inputs has an answer", "put NAME.out beside each NAME.in");
  const { examples, files, outputLimit } = placeCases(tree, cases, notes);
  const statement = paths.findLast((path) => STATEMENT.test(path));
  const checker = paths.find((path) => /(^|\/)(check|checker|judge)\.\w+$/i.test(path));
  if (!statement) notes.push("there is no statement; add `statement` to the spec");
  if (!examples) notes.push("no case's name starts with `sample` or `example`, so there are no examples");
  if (checker)
    notes.push(`${checker} is not used, so only the given answers pass; see \`checker\` in docs/checking.md`);
  notes.push("the folder states no limits or comparison, so kata's own apply: outputs are compared token by token");
  const spec = {
    title: titleOf(id),
    statement: statement && readText(tree, statement),
    limits: outputLimit ? { output: outputLimit } : undefined,
    examples,
  };
  return { id, spec, files: { cases: files }, caseCount: cases.length, notes };
}
