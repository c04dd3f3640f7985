import { WinnowFilter } from "@dodona/dolos-core";
import type { Language } from "../../../runtime/languages/language.ts";
import { withParser } from "../../../runtime/languages/parser.ts";
import type { Parse, Token } from "../../../runtime/languages/syntax.ts";
import { descendants, readSyntax } from "../../../runtime/languages/syntax.ts";
import { digest } from "../../../runtime/store/cache.js";

/** Tokens in a fingerprint. Dolos's own 23 counts a tree's brackets too, which are about two thirds of its tokens. */
const RUN_LENGTH = 8;
const WINDOW = 3;
const MAX_LENGTH = 100_000;

/** What a formatter or a change of style adds and removes. */
const LAYOUT = /^([;,:(){}]|export|default|public|private|static|final|const|let|var|self|this|std|::)$/;
const NOT_LOGIC = [
  "type",
  "type_annotation",
  "import_statement",
  "import_from_statement",
  "future_import_statement",
  "import_declaration",
  "preproc_include",
  "using_declaration",
  "using_directive",
];

/** A file's fingerprints, in its order. Typed arrays keep a class of thousands small. */
export interface Fingerprints {
  hashes: Uint32Array;
  /** The first and the last line of each, from 1. */
  lines: Uint32Array;

  /** Equal for files that differ only in names, comments and layout. */
  shape: string;
}

function normalTokens(text: string, parse: Parse): Token[] {
  const { root, tokens } = readSyntax(text, parse);
  const docstrings = descendants(root, "expression_statement").filter((node) => node.firstChild?.type === "string");
  const skipped = [...descendants(root, ...NOT_LOGIC), ...docstrings]
    .map((node) => [node.startIndex, node.endIndex] as const)
    .sort(([a], [b]) => a - b);
  let [next, skipTo] = [0, 0];
  return tokens.flatMap((token, index) => {
    for (; (skipped[next]?.[0] ?? Number.POSITIVE_INFINITY) <= token.start; next++)
      skipTo = Math.max(skipTo, skipped[next]?.[1] ?? 0);
    const [before, owner] = [tokens[index - 1]?.text, tokens[index - 2]?.text ?? ""];
    const isOwnDot = token.text === "." && /^(self|this)$/.test(before ?? "");
    const isResultArrow = token.text === "->" && before === ")";
    if (token.start < skipTo || LAYOUT.test(token.text) || isOwnDot || isResultArrow) return [];
    // A copier cannot rename `append` or `length`.
    const isMember = before === "." && !/^(self|this)$/.test(owner);
    const isKept = token.kind === "other" || (token.kind === "name" && isMember && tokens[index + 1]?.text === "(");
    return [{ ...token, text: isKept ? token.text.slice(0, 40) : token.kind }];
  });
}

/** With `takesAll`, every run of tokens gives one, as is needed of a text that is to be left out wherever it stands. */
export async function fingerprintsOf(language: Language, text: string, takesAll = false): Promise<Fingerprints> {
  const tokens = await withParser(language.outliner.grammar, (parse) => normalTokens(text.slice(0, MAX_LENGTH), parse));
  const words = tokens.map((token) => token.text);
  let [line, lineEnd] = [1, text.indexOf("\n")];
  const lineOf = tokens.map(({ start }) => {
    for (; lineEnd >= 0 && lineEnd < start; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    return line;
  });
  const found = new WinnowFilter(RUN_LENGTH, takesAll ? 1 : WINDOW).fingerprints(words);
  return {
    hashes: Uint32Array.from(found, ({ hash }) => hash),
    lines: Uint32Array.from(found.flatMap(({ start, stop }) => [lineOf[start] ?? 1, lineOf[stop] ?? 1])),

    shape: digest(words.join(" ")),
  };
}

/** The lines of each of two files that the other has too. */
export function sharedLines(one: Fingerprints, other: Fingerprints, ignored: ReadonlySet<number>): number[][] {
  return [
    [one, other],
    [other, one],
  ].map(([own, theirs]) => {
    const wanted = new Set(theirs?.hashes);
    const { hashes, lines } = own as Fingerprints;
    const found = new Set<number>();
    for (const [index, hash] of hashes.entries())
      if (wanted.has(hash) && !ignored.has(hash))
        for (let line = lines[2 * index] ?? 1; line <= (lines[2 * index + 1] ?? 0); line++) found.add(line);
    return [...found];
  });
}
