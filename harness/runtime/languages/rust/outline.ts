import type { Definition, Outline } from "../outline.ts";
import { bareOutline, define } from "../outline.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, field, readSyntax } from "../syntax.ts";

const MAX_DEPTH = 4;
const TYPE_ITEMS = ["struct_item", "enum_item"];
const TEST_ATTRIBUTE = /^#\[\s*(cfg\s*\(\s*test\s*\)|(\w+::)?(test|bench)\b)/;
const CONSTRUCTOR = /^(new|constructor)$/i;

/** A declaration, with the attributes and comments above it. */
export interface Item {
  node: SyntaxNode;
  start: number;
  /** The modules round it, outermost first. */
  modules: Item[];
}

export const nameOf = (node: SyntaxNode): string => field(node, "name")?.text ?? "";

/** `Cache` of `crate::Cache<K, V>`. */
export const implementedType = (node: SyntaxNode): string =>
  /(\w+)\s*(<|$)/.exec(field(node, "type")?.text ?? "")?.[1] ?? "";

/** Those directly in a file, a module or an `impl`, less the tests. */
function ownItems(holder: SyntaxNode | null, modules: Item[]): Item[] {
  const items: Item[] = [];
  let above: SyntaxNode[] = [];
  for (const node of holder?.namedChildren ?? []) {
    if (!node || /^(\/\/!|\/\*!)/.test(node.type.endsWith("comment") ? node.text : "")) continue;
    if (/^attribute_item$|comment$/.test(node.type)) above.push(node);
    else {
      if (!above.some(({ text }) => TEST_ATTRIBUTE.test(text)))
        items.push({ node, start: (above[0] ?? node).startIndex, modules });
      above = [];
    }
  }
  return items;
}

/** With those of inner modules, in the order of the file. */
export function itemsIn(holder: SyntaxNode | null, modules: Item[] = []): Item[] {
  return ownItems(holder, modules).flatMap((item) => {
    const isModule = item.node.type === "mod_item" && modules.length < MAX_DEPTH;
    return [item, ...(isModule ? itemsIn(field(item.node, "body"), [...modules, item]) : [])];
  });
}

const isGeneric = (node: SyntaxNode | null | undefined): boolean =>
  children(field(node, "type_parameters")).some(({ type }) => !type.startsWith("lifetime"));

function functionAt(syntax: Syntax, { node, start, modules }: Item, owner?: string): Definition {
  const all = children(field(node, "parameters"));
  const isSelf = (param: SyntaxNode): boolean =>
    param.type === "self_parameter" || field(param, "pattern")?.text === "self";
  const params = all
    .filter((param) => param.type === "parameter" && !isSelf(param))
    .map((param) => ({
      name: field(param, "pattern")?.text.replace(/^(mut|ref) +/, "") ?? "",
      type: field(param, "type")?.text,
      isOptional: false,
      isRest: false,
    }));
  const [name, returns = "()"] = [nameOf(node), field(node, "return_type")?.text];
  const isStatic = !all.some(isSelf);
  return define(syntax, node, field(node, "body"), {
    kind: owner && isStatic && CONSTRUCTOR.test(name) ? "constructor" : "function",
    name,
    scope: [...modules.map((module) => nameOf(module.node)), ...(owner ? [owner] : [])],
    isMember: owner !== undefined,
    isPublic: children(node).some(({ type }) => type === "visibility_modifier"),
    isStatic,
    params,
    returns: returns === "()" ? "void" : returns,
    givesValue: returns !== "()",
    isTemplate: isGeneric(node) || isGeneric(node.parent?.parent),
    start,
  });
}

/** What implements a trait is left out: the trait names it, not the problem. */
export function definitionsIn(syntax: Syntax, root: SyntaxNode): Definition[] {
  return itemsIn(root).flatMap((item) => {
    const { node, start, modules } = item;
    if (node.type === "function_item") return [functionAt(syntax, item)];
    if (TYPE_ITEMS.includes(node.type)) {
      const scope = modules.map((module) => nameOf(module.node));
      const isTemplate = !!field(node, "type_parameters");
      return [
        define(syntax, node, field(node, "body"), {
          kind: "class",
          name: nameOf(node),
          scope,
          isMember: false,
          isTemplate,
          start,
        }),
      ];
    }
    const members = node.type === "impl_item" && !field(node, "trait") ? ownItems(field(node, "body"), modules) : [];
    return members
      .filter((member) => member.node.type === "function_item")
      .map((member) => functionAt(syntax, member, implementedType(node)));
  });
}

export function readOutline(text: string, parse: Parse): Outline {
  const syntax = readSyntax(text, parse);
  const found = definitionsIn(syntax, syntax.root);
  // LeetCode declares `Solution` itself, so a file may only implement it.
  const implied = found.find(({ isMember, scope }) => isMember && scope.at(-1) === "Solution");
  const lacksSolution = implied && !found.some(({ kind, name }) => kind === "class" && name === "Solution");
  const solution: Definition[] = lacksSolution
    ? [
        {
          ...implied,
          kind: "class",
          name: "Solution",
          scope: [],
          isMember: false,
          params: [],
          uses: [],
          start: 0,
          open: 0,
          end: 0,
        },
      ]
    : [];
  const modules = itemsIn(syntax.root).filter(({ node }) => node.type === "mod_item" && !field(node, "body"));
  const bare = bareOutline(syntax);
  return {
    ...bare,
    definitions: [...solution, ...found],
    imports: modules.map(({ node }) => nameOf(node)),
    readsStdin: bare.names.includes("stdin") || text.includes("/dev/stdin"),
    isRunnable: found.some(({ name, isMember }) => name === "main" && !isMember),
  };
}
