import { posix } from "node:path";
import { pathsIn, refusal } from "../file-tree.ts";
import { pairUp, type TextCase } from "../text-cases.ts";
import { type Package, unsupported } from "./metadata.ts";
import { readSettings, type Settings } from "./settings.ts";

/** A folder under `data/`, or a case in one. Its name is its path from there. */
export interface DataNode {
  name: string;
  settings: Settings;
  /** Its own settings, then those of each folder above it. */
  settingsUpward: Settings[];
  /** In the order of judging. Empty for a case. */
  children: DataNode[];
}

export interface TestData {
  root: DataNode;
  cases: TextCase[];
}

/** The nearest setting, going upward. */
export function inherited<T>({ settingsUpward }: DataNode, read: (settings: Settings) => T | undefined): T | undefined {
  return settingsUpward.map(read).find((value) => value !== undefined);
}

export function descendantsOf(node: DataNode): DataNode[] {
  return [node, ...node.children.flatMap(descendantsOf)];
}

export function isCase({ children }: DataNode): boolean {
  return children.length === 0;
}

export function readTestData({ tree, notes, expand, isInteractive }: Package): TestData {
  const paths = [...pathsIn(tree, "data/sample"), ...pathsIn(tree, "data/secret")];
  if (paths.some((path) => path.includes(".files/")))
    throw unsupported(tree, "cases that come with files of their own (NAME.files/)");
  const [inputs = [], answers = []] = [".in", ".ans"].map((ending) => paths.filter((path) => path.endsWith(ending)));
  const answerOf = (input: string): string => input.replace(/\.in$/, ".ans");
  // Beside a sample dialogue, a lone input is often what the solution reads, and nothing that the interactor could.
  const needsNoAnswer = (input: string): boolean =>
    isInteractive && !tree.has(answerOf(input)) && !(input.startsWith("data/sample/") && answers.length > 0);
  const paired = pairUp(
    tree,
    { inputs: inputs.filter((input) => !needsNoAnswer(input)), answers },
    (input) => [answerOf(input)],
    notes,
  );
  const answered = new Set(paired.map(({ input }) => input));
  const kept = inputs.filter((input) => answered.has(input) || needsNoAnswer(input));
  const cases = kept.map((input) => {
    const name = input.slice("data/".length, -".in".length);
    const answer = answered.has(input) ? answerOf(input) : undefined;
    return { input, answer, name, isSample: name.startsWith("sample/") };
  });
  if (cases.length === 0) {
    const help = "kata runs no generators: make the .in and .ans files with the package's own tools first";
    throw refusal(tree.origin, "it has no cases in data/sample or data/secret", help);
  }
  if (!cases.some(({ isSample }) => isSample)) notes.push("there are no samples, so the problem has no examples");
  if (cases.every(({ isSample }) => isSample)) notes.push("there is no secret data, so only the samples are judged");

  const nodeOf = (name: string, files: string[], parent?: DataNode): DataNode => {
    const settings = readSettings(tree, files, expand);
    if (settings.words("args")?.length) throw unsupported(tree, "problems that give the submission arguments (`args`)");
    const node = { name, settings, settingsUpward: [settings, ...(parent?.settingsUpward ?? [])], children: [] };
    parent?.children.push(node);
    return node;
  };
  const folders = new Map<string, DataNode>();
  const folderOf = (name: string): DataNode => {
    const files = ["test_group.yaml", "testdata.yaml"].map((file) => posix.join("data", name, file));
    const folder = folders.get(name) ?? nodeOf(name, files, name === "." ? undefined : folderOf(posix.dirname(name)));
    folders.set(name, folder);
    return folder;
  };
  for (const { name } of cases) nodeOf(name, [`data/${name}.yaml`], folderOf(posix.dirname(name)));
  return { root: folderOf("."), cases };
}
