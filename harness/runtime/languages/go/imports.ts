import { posix } from "node:path";
import type { TextEdit } from "../edits.ts";
import { blanking } from "../edits.ts";
import type { Syntax, Token } from "../syntax.ts";
import { children, field } from "../syntax.ts";
import { pathOf, specsOf } from "./outline.ts";

/** Packages that need no import, each with one of its names, by which an import that turns out unneeded can be used. */
const IMPLIED = new Map(
  `bufio.NewReader bytes.Equal cmp.Less[int] container/heap.Init container/list.New container/ring.New errors.New
  fmt.Sprint hash/fnv.New32 index/suffixarray.New encoding/binary.Size encoding/json.Valid io.EOF log.Print
  maps.Clone[map[int]int,int,int] math.Abs math/big.NewInt math/bits.Len math/cmplx.Abs math/rand.Int os.Exit
  reflect.TypeOf regexp.Compile runtime.GC runtime/debug.Stack slices.Clip[[]int,int] sort.Ints strconv.Itoa
  strings.Join sync.NewCond sync/atomic.AddInt32 time.Now unicode.IsDigit unicode/utf8.Valid unsafe.Pointer(nil)`
    .split(/\s+/)
    .map((entry) => {
      const [path = "", member = ""] = entry.split(".");
      return [posix.basename(path), { path, member }];
    }),
);

export interface Imports {
  paths: string[];
  /** Those of the file's own that are not in Go's library. */
  foreign: string[];
  edits: TextEdit[];
  /** To go after the `package` line, and at the end of the file. */
  heading: string;
  ending: string;
}

/** The names that are followed by a dot and do not follow one: packages, and variables that may hide them. */
function qualifiersIn(tokens: Token[]): Set<string> {
  const isQualifier = (_: Token, index: number): boolean =>
    tokens[index + 1]?.text === "." && tokens[index - 1]?.text !== ".";
  return new Set(tokens.filter(isQualifier).map(({ text }) => text));
}

/**
 * Gathers a file's imports at its top, less those that it does not use and with those that it implies. `declared` are
 * its top-level names, and `supplied` the types that it may have taken from a package of its author's.
 */
export function arrangeImports(
  text: string,
  { root, tokens }: Syntax,
  declared: Set<string>,
  supplied: string[],
  isAvailable: (path: string) => boolean,
): Imports {
  const qualifiers = qualifiersIn(tokens);
  const written = specsOf(root, "import").map((spec) => {
    const path = pathOf(spec).replace(/^golang\.org\/x\/exp\/(?=slices$)/, "");
    return { path, name: field(spec, "name")?.text ?? posix.basename(path.replace(/\/v\d+$/, "")) };
  });
  const foreign = written.filter(({ path }) => !isAvailable(path));
  const own = written.filter((one) => !foreign.includes(one) && (one.name === "." || qualifiers.has(one.name)));
  const implied = [...IMPLIED]
    .filter(([name]) => qualifiers.has(name) && !declared.has(name))
    .map(([name, { path }]) => ({ name, path }));
  const imports = [
    ...new Map([...implied, ...own].map((one) => [one.name === "." ? one.path : one.name, one])).values(),
  ];

  const declarations = children(root).filter(({ type }) => type === "import_declaration");
  const prefixes = tokens.flatMap(({ text: name, start }, index) => {
    const member = tokens[index + 2];
    const isForeign = foreign.some((one) => one.name === name) && tokens[index + 1]?.text === ".";
    return isForeign && member && supplied.includes(member.text) ? [blanking(text, start, member.start)] : [];
  });
  const uses = imports.flatMap(({ name, path }) => {
    const known = IMPLIED.get(posix.basename(path));
    return known?.path === path ? [`var _ = ${name === "." ? "" : `${name}.`}${known.member};`] : [];
  });
  return {
    paths: imports.map(({ path }) => path),
    foreign: foreign.map(({ path }) => path),
    edits: [...declarations.map((node) => blankingStatement(text, node.startIndex, node.endIndex)), ...prefixes],
    heading: imports.map(({ name, path }) => `import ${name} "${path}";`).join(""),
    ending: uses.join(""),
  };
}

/** With the semicolon that may follow, since Go takes no empty declaration. */
export function blankingStatement(text: string, start: number, end: number): TextEdit {
  return blanking(text, start, end + (/^[ \t]*;/.exec(text.slice(end, end + 20))?.[0].length ?? 0));
}
