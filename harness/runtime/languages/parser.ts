import { createRequire } from "node:module";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { harnessPath } from "../../problem/model/package.ts";
import type { Parse } from "./syntax.ts";

/** Parsing runs in the judge, outside any limit. A megabyte of real code takes a tenth of these steps. */
const MAX_STEPS = 200_000;

let library: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<string, Promise<TreeSitter.Parser>>();

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  const require = createRequire(harnessPath("index.js"));
  const loaded: typeof TreeSitter = require("@vscode/tree-sitter-wasm");
  library ??= loaded.Parser.init().then(() => loaded);
  const { Language, Parser } = await library;
  const file = require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Language.load(file));
}

export async function withParser<T>(grammar: string, use: (parse: Parse) => T): Promise<T> {
  const loading = parsers.get(grammar) ?? loadParser(grammar);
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
