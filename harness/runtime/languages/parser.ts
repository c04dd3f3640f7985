import { createRequire } from "node:module";
import { cachedDataVersionTag, setFlagsFromString } from "node:v8";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { oneAtATime } from "../../problem/model/one-at-a-time.ts";
import { harnessPath } from "../../problem/model/package.ts";
import type { Parse } from "./syntax.ts";

/** Parsing runs in the judge, outside any limit. A megabyte of real code takes a tenth of these steps. */
const MAX_STEPS = 200_000;

const inTurn = oneAtATime();
let library: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<string, Promise<TreeSitter.Parser>>();

/** V8's own, before Node 22 and since. */
const USUAL_TIERING_BUDGETS = [1_800_000, 13_000_000];

/**
 * One parse is enough for V8 to start optimising the grammar, which takes a third of a second and holds up the exit. The
 * flag is read when a module is instantiated. It is put back because compiled code is cached only under the usual flags.
 */
async function withoutOptimizing<T>(load: () => Promise<T>): Promise<T> {
  const usual = cachedDataVersionTag();
  setFlagsFromString(`--wasm-tiering-budget=${2 ** 31 - 1}`);
  try {
    return await load();
  } finally {
    for (const budget of USUAL_TIERING_BUDGETS)
      if (cachedDataVersionTag() !== usual) setFlagsFromString(`--wasm-tiering-budget=${budget}`);
  }
}

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  const require = createRequire(harnessPath("index.js"));
  const loaded: typeof TreeSitter = require("@vscode/tree-sitter-wasm");
  library ??= loaded.Parser.init().then(() => loaded);
  const { Language, Parser } = await library;
  const file = require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Language.load(file));
}

export async function withParser<T>(grammar: string, use: (parse: Parse) => T): Promise<T> {
  const loading = parsers.get(grammar) ?? inTurn(() => withoutOptimizing(() => loadParser(grammar)));
  parsers.set(grammar, loading);
  const parser = await loading;
  const trees: TreeSitter.Tree[] = [];
  const parse: Parse = (text) => {
    let steps = 0;
    const tree = parser.parse(text, null, { progressCallback: () => ++steps > MAX_STEPS });
    if (!tree) parser.reset();
    else trees.push(tree);
    return tree?.rootNode ?? parse("");
  };
  try {
    return use(parse);
  } finally {
    for (const tree of trees) tree.delete();
  }
}
