import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";
import { type Place, UserError } from "../model/diagnostic.ts";
import { spelled } from "../model/literal.ts";
import { MAX_ALIASED_VALUES, MAX_NESTING } from "../model/size-limits.ts";
import { formatCount } from "../model/text.ts";

export type Path = readonly PropertyKey[];

/** A YAML or JSON file as plain data that can still say where each value stood. */
export interface DataFile {
  data: unknown;
  /** Of the value at `path`, `offset` characters into it, or of its key. Falls back to the nearest value that exists. */
  place(path: Path, offset?: number | "key"): Place;
}

const QUOTE_HELP = 'if this is text or an expression, put it in quotes: "..."';

const SYNTAX_HELP: Record<string, string> = {
  TAB_AS_INDENT: "indent with spaces",
  BAD_INDENT: "check the indentation, and that every bracket is closed",
  MULTIPLE_DOCS: "keep one document in a file; write several cases as a list",
  MISSING_CHAR: "check that quotes and brackets are closed, and that each line of a mapping is `key: value`",
  RESOURCE_EXHAUSTION: `values may nest ${MAX_NESTING} deep`,
};

/** What pasting from a page leaves behind. The parser's own complaint about these points elsewhere. */
const PASTE_FAULTS: [sign: RegExp, help: string][] = [
  [/^```/m, "remove the ``` lines round it"],
  [/:\u00a0|^ *\u00a0/m, "the file has no-break spaces; replace them with ordinary ones"],
  [/^\t/m, "indent with spaces"],
];

export function parseYaml(file: string, text: string): DataFile {
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    const start = offset - col + 1;
    return { file, line, column: col, excerpt: /^.*/.exec(text.slice(start, start + col + 200))?.[0] };
  };
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false, schema: "core" });
  const [error] = document.errors;
  if (error) {
    const help =
      PASTE_FAULTS.find(([sign]) => sign.test(text))?.[1] ??
      SYNTAX_HELP[error.code] ??
      `check the indentation; ${QUOTE_HELP}`;
    throw new UserError({ message: `this is not valid YAML: ${error.message}`, place: placeAt(error.pos[0]), help });
  }
  const refuse = (node: Node, message: string, help: string): never => {
    throw new UserError({ message, help, place: placeAt(node.range?.[0] ?? 0) });
  };
  return { data: toData(document, refuse), place: (path, offset = 0) => placeAt(locate(document, path, offset)) };
}

function toData(document: Document, refuse: (node: Node, message: string, help: string) => never): unknown {
  const anchors = new Map<string, Node>();
  let aliased = 0;
  const convert = (node: unknown, depth: number, alias?: Node): unknown => {
    if (!isNode(node)) return null;
    if (depth > MAX_NESTING)
      refuse(
        alias ?? node,
        `values nest more than ${MAX_NESTING} deep`,
        "flatten them, and check that no alias contains itself",
      );
    if (alias && ++aliased > MAX_ALIASED_VALUES) {
      refuse(
        alias,
        `aliases expand to more than ${formatCount(MAX_ALIASED_VALUES)} values`,
        "generate large cases with a family instead",
      );
    }
    if (isAlias(node)) {
      return convert(
        anchors.get(node.source) ??
          refuse(node, `YAML reads \`*${node.source}\` as an alias, and there is no such anchor`, QUOTE_HELP),
        depth + 1,
        alias ?? node,
      );
    }
    if (node.anchor && !alias) anchors.set(node.anchor, node);
    if (node.tag && node.tag !== "tag:yaml.org,2002:str")
      refuse(node, `YAML reads \`${node.tag}\` as a tag`, QUOTE_HELP);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1, alias));
    if (isScalar(node)) {
      const { value, source = "" } = node;
      return typeof value === "number" || typeof value === "boolean" ? spelled(value, source) : value;
    }
    // No prototype, so that an absent `constructor` key is absent.
    const record: Record<string, unknown> = Object.create(null);
    const merged: unknown[] = [];
    for (const { key, value } of node.items) {
      if (!isScalar(key)) return refuse(isNode(key) ? key : node, "a key must be a plain name", QUOTE_HELP);
      const name = keyText(key);
      if (node.flow && value === null) {
        const help = name.includes(":")
          ? "put a space after the colon"
          : 'inside { } a comma ends the value: write numbers without commas, and quote an expression, as in "0..Math.min(n, 5)"';
        refuse(key, `\`${name}\` is read as a key with no value`, help);
      }
      if (name in record) refuse(key, `the key \`${name}\` appears twice`, "remove one of them");
      if (name === "<<") merged.push(...[convert(value, depth + 1, alias)].flat());
      else record[name] = convert(value, depth + 1, alias);
    }
    return merged.length === 0 ? record : Object.assign(Object.create(null), ...merged.reverse(), record);
  };
  return convert(document.contents, 0);
}

function keyText(key: unknown): string {
  return isScalar(key) ? (key.source ?? String(key.value)) : "";
}

function locate(document: Document, path: Path, offset: number | "key"): number {
  let node: unknown = document.contents;
  let key: unknown;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find((item) => keyText(item.key) === step) : undefined;
    const next = isSeq(node) ? node.items[Number(step)] : pair?.value;
    if (!isNode(next)) return [pair?.key, key, node].find(isNode)?.range?.[0] ?? 0;
    [key, node] = [pair?.key, next];
  }
  if (offset === "key") return [key, node].find(isNode)?.range?.[0] ?? 0;
  if (!isNode(node)) return 0;
  const quote = isScalar(node) && node.type?.startsWith("QUOTE") ? 1 : 0;
  const inline = isScalar(node) && !node.type?.startsWith("BLOCK");
  return (node.range?.[0] ?? 0) + (inline && offset > 0 ? offset + quote : 0);
}
