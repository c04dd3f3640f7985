import type { Definition, Outline, Parameter } from "../outline.ts";
import { bareOutline, define } from "../outline.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, declarationsRoot, field, readSyntax } from "../syntax.ts";

const READS_STDIN = /\bos \. Stdin\b|\bfmt \. Scan(f|ln)? \(/;
const CONSTRUCTOR = /^(new|make|create|init)|constructor/i;
const TEST_PARAMETER = /^\*testing\./;

function parametersOf(list: SyntaxNode | null): Parameter[] {
  return children(list).flatMap((param) => {
    const isVariadic = param.type === "variadic_parameter_declaration";
    const type = `${isVariadic ? "[]" : ""}${field(param, "type")?.text}`;
    const names = param.childrenForFieldName("name").filter((name) => name?.type === "identifier");
    // The driver passes a variadic one its slice.
    return (names.length > 0 ? names : [null]).map((name) => ({
      name: name?.text ?? "_",
      type,
      isOptional: false,
      isRest: false,
    }));
  });
}

/** `Cache` of `*Cache[K, V]`. */
const bareName = (type = ""): string => /^\*?\s*(\w+)/.exec(type)?.[1] ?? "";

/** The specs of one kind of top-level declaration, whether or not they are grouped in parentheses. */
export function specsOf(root: SyntaxNode, kind: "import" | "type" | "var" | "const"): SyntaxNode[] {
  const declarations = children(root).filter(({ type }) => type === `${kind}_declaration`);
  return declarations.flatMap(children).flatMap((node) => (node.type.endsWith("_list") ? children(node) : [node]));
}

export const namesOf = (spec: SyntaxNode): string[] =>
  spec.childrenForFieldName("name").flatMap((name) => (name?.isNamed ? [name.text] : []));

export const pathOf = (spec: SyntaxNode): string => field(spec, "path")?.text.slice(1, -1) ?? "";

/** What to take out to be rid of a spec: its whole declaration, unless that is a group. */
function extentOf(spec: SyntaxNode): SyntaxNode {
  const { parent } = spec;
  return !parent || parent.children.some((child) => child?.type === "(") ? spec : parent;
}

export function isTest({ params }: Definition): boolean {
  return TEST_PARAMETER.test(params?.[0]?.type ?? "");
}

export function definitionsIn(syntax: Syntax, root: SyntaxNode): Definition[] {
  const types = specsOf(root, "type").map((spec) =>
    define(syntax, extentOf(spec), field(spec, "type"), {
      kind: "class",
      name: namesOf(spec)[0] ?? "",
      scope: [],
      isTemplate: !!field(spec, "type_parameters"),
    }),
  );
  // A function that builds nodes may be the problem's own, as `createBinaryTree` is.
  const typeNames = new Set(types.map(({ name }) => name).filter((name) => !/^(List|Tree)?Node$/.test(name)));
  const functions = children(root)
    .filter(({ type }) => /^(function|method)_declaration$/.test(type))
    .map((node) => {
      const [name, result] = [field(node, "name")?.text ?? "", field(node, "result")];
      const returns = result?.type === "parameter_list" ? parametersOf(result)[0]?.type : result?.text;
      const receiver = bareName(parametersOf(field(node, "receiver"))[0]?.type);
      const creates = !receiver && CONSTRUCTOR.test(name) && typeNames.has(bareName(returns));
      return define(syntax, node, field(node, "body"), {
        kind: creates ? "constructor" : "function",
        name,
        scope: creates ? [bareName(returns)] : receiver ? [receiver] : [],
        params: parametersOf(field(node, "parameters")),
        returns: returns ?? "void",
        isPublic: !receiver || /^\p{Lu}/u.test(name),
        givesValue: returns !== undefined,
        isTemplate: !!field(node, "type_parameters"),
      });
    });
  return [...types, ...functions].sort((a, b) => a.start - b.start);
}

export function readOutline(text: string, parse: Parse): Outline {
  const syntax = readSyntax(text, parse);
  const root = declarationsRoot(syntax, text, parse);
  const definitions = definitionsIn(syntax, root).filter(
    (one) => !isTest(one) && (one.isMember || one.name !== "init"),
  );
  return {
    ...bareOutline(syntax),
    definitions,
    imports: specsOf(root, "import").map(pathOf),
    readsStdin: READS_STDIN.test(syntax.code) || text.includes("/dev/stdin"),
    isRunnable: definitions.some(({ name }) => name === "main"),
  };
}
