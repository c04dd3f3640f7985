import { isUtf8 } from "node:buffer";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import { someOf } from "../../problem/model/text.ts";
import { DEFAULT_LIMITS } from "../../problem/spec/read-limits.ts";
import type { Spec } from "../../problem/spec/schema.ts";
import { decodeText } from "../../runtime/store/text-file.ts";
import { MAX_FOLDER_DEPTH } from "../../runtime/workspace/case-files.ts";
import type { FileSet } from "./draft.ts";
import { type FileTree, refusal } from "./file-tree.ts";

/** Examples stand in the spec, which has to stay small enough to read. */
const MAX_EXAMPLE_BYTES = 64 * 1024;

/** `input` and `answer` are paths in the tree. */
export interface TextCase {
  name: string;
  input: string;
  /** An interactor may need none. */
  answer: string | undefined;
  isSample: boolean;
  /** Its line ends may matter. */
  isVerbatim?: boolean;
}

export interface PlacedCases {
  examples: Spec["examples"];
  files: FileSet;
  /** An output limit that the longest answer fits twice over, where kata's own would be too tight. */
  outputLimit: string | undefined;
}

/** Pairs each input with its answer, and notes the files that have no partner. */
export function pairUp(
  tree: FileTree,
  paths: { inputs: string[]; answers: string[] },
  answersOf: (input: string) => string[],
  notes: string[],
): { input: string; answer: string }[] {
  const pairs = paths.inputs.flatMap((input) => {
    const answer = answersOf(input).find(tree.has);
    return answer === undefined ? [] : [{ input, answer }];
  });
  const paired = new Set(pairs.flatMap(({ input }) => [input, ...answersOf(input)]));
  const [inputs = [], answers = []] = [paths.inputs, paths.answers].map((all) =>
    all.filter((path) => !paired.has(path)),
  );
  if (inputs.length > 0) notes.push(`left out for want of an answer: ${someOf(inputs)}`);
  if (answers.length > 0) notes.push(`left out for want of an input: ${someOf(answers)}`);
  return pairs;
}

/** Samples become the spec's examples; the rest are stored byte for byte. */
export function placeCases(tree: FileTree, cases: TextCase[], notes: string[]): PlacedCases {
  const examples: NonNullable<Spec["examples"]> = [];
  const files: FileSet = new Map();
  const names = new Set<string>();
  const unshown: string[] = [];
  let [room, longest] = [MAX_EXAMPLE_BYTES, 0];
  for (const { name, isSample, isVerbatim, ...paths } of cases) {
    if (name.split("/").length > MAX_FOLDER_DEPTH + 1)
      throw refusal(tree.origin, `${paths.input} lies more than ${MAX_FOLDER_DEPTH} folders deep`, "move it up");
    if (names.has(name.toLowerCase()))
      throw refusal(tree.origin, `two cases would both be called ${name}`, `rename ${paths.input}`);
    names.add(name.toLowerCase());
    const [input, answer] = [
      tree.read(paths.input),
      paths.answer === undefined ? Buffer.alloc(0) : tree.read(paths.answer),
    ];
    longest = Math.max(longest, answer.length);
    const fits = isSample && input.length + answer.length <= room && isUtf8(input) && isUtf8(answer);
    if (fits) {
      room -= input.length + answer.length;
      const text = (bytes: Buffer): string | undefined => (isVerbatim ? bytes.toString() : decodeText(bytes));
      examples.push({ name, input: text(input), output: paths.answer === undefined ? undefined : text(answer) });
      continue;
    }
    if (isSample) unshown.push(name);
    files.set(`${name}.in`, input).set(`${name}.ans`, answer);
  }
  if (unshown.length > 0) notes.push(`too long or not UTF-8, so judged but not shown as examples: ${someOf(unshown)}`);
  const megabytes = Math.ceil((2 * longest) / MEGABYTE);
  return {
    examples: examples.length > 0 ? examples : undefined,
    files,
    outputLimit: 2 * longest > DEFAULT_LIMITS.outputBytes ? `${megabytes}MB` : undefined,
  };
}
