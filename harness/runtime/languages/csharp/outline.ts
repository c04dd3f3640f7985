import type { Definition, Outline, Parameter } from "../outline.ts";
import { bareOutline, define } from "../outline.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, declarationsRoot, field, readSyntax } from "../syntax.ts";

const TYPES = /^(class|struct|record|record_struct|interface|enum)_declaration$/;
const ROUTINES = /^(method_declaration|constructor_declaration|local_function_statement)$/;
const READS_STDIN = /\b(ReadLine|OpenStandardInput) \(|\bConsole \. (In\b|Read \()/;
const MAX_DEPTH = 12;

export const TEST_ATTRIBUTE = /^\[\s*(Test\w*|Fact|Theory|DataTestMethod|SetUp|Benchmark)\b/;

const hasWord = (node: SyntaxNode, word: string): boolean =>
  children(node).some(({ type, text }) => type === "modifier" && text === word);

export const isTestCode = (node: SyntaxNode): boolean =>
  children(node).some(({ type, text }) => type === "attribute_list" && TEST_ATTRIBUTE.test(text));

/** The declarations directly in a file or a body. A top-level statement stands for itself. */
export function membersIn(holder: SyntaxNode | null): SyntaxNode[] {
  const isWrapper = ({ type }: SyntaxNode): boolean => /^(global_statement|ERROR|preproc_(if|else|elif))$/.test(type);
  return children(holder).flatMap((node) => (isWrapper(node) ? membersIn(node) : [node]));
}

function parametersOf(list: SyntaxNode | null | undefined): Parameter[] {
  // The grammar has no node round a `params` parameter. The driver passes it one array.
  const rest = field(list, "name")
    ? [{ name: field(list, "name")?.text ?? "", type: field(list, "type")?.text, isOptional: false, isRest: false }]
    : [];
  const plain = children(list)
    .filter(({ type }) => type === "parameter")
    .map((param) => ({
      name: field(param, "name")?.text.replace(/^@/, "") ?? "",
      type: field(param, "type")?.text,
      isOptional: param.children.some((part) => part?.type === "="),
      isRest: false,
    }));
  return [...plain, ...rest];
}

function typeAt(syntax: Syntax, node: SyntaxNode, scope: string[], isMember: boolean): Definition[] {
  const name = field(node, "name")?.text ?? "";
  const part = (type: string): SyntaxNode | undefined => children(node).find((child) => child.type === type);
  // Partial and generic types may share a name with others, as templates do.
  const isTemplate = hasWord(node, "partial") || !!part("type_parameter_list");
  const own = define(syntax, node, field(node, "body"), { kind: "class", name, scope, isMember, isTemplate });
  const bases = part("base_list");
  const primary = part("parameter_list");
  return [
    { ...own, uses: [...own.uses, ...(bases ? syntax.namesBetween(bases.startIndex, bases.endIndex) : [])] },
    ...(primary
      ? [
          define(syntax, primary, null, {
            kind: "constructor",
            name,
            scope: [...scope, name],
            params: parametersOf(primary),
          }),
        ]
      : []),
    ...definitionsIn(syntax, field(node, "body"), [...scope, name], true),
  ];
}

export function definitionsIn(
  syntax: Syntax,
  holder: SyntaxNode | null,
  outer: string[] = [],
  isMember = false,
): Definition[] {
  let scope = outer;
  return (outer.length < MAX_DEPTH ? membersIn(holder) : []).flatMap((node) => {
    const name = field(node, "name")?.text ?? "";
    if (node.type.endsWith("namespace_declaration")) {
      const inner = [...scope, ...name.split(/\s*\.\s*/)];
      if (!field(node, "body")) scope = inner;
      return definitionsIn(syntax, field(node, "body") ?? node, inner);
    }
    if (isTestCode(node) && ROUTINES.test(node.type)) return [];
    if (TYPES.test(node.type)) return typeAt(syntax, node, scope, isMember);
    const body = field(node, "body");
    const isExplicit = children(node).some(({ type }) => type === "explicit_interface_specifier");
    const returns = (field(node, "returns") ?? field(node, "type"))?.text;
    if (!ROUTINES.test(node.type) || !body || isExplicit || (!returns && hasWord(node, "static"))) return [];
    return [
      define(syntax, node, body, {
        ...{ kind: returns ? "function" : "constructor", name: name.replace(/^@/, ""), scope, isMember, returns },
        isPublic: hasWord(node, "public") || hasWord(node, "internal"),
        isStatic: hasWord(node, "static"),
        isTemplate: !!field(node, "type_parameters"),
        params: parametersOf(field(node, "parameters")),
        givesValue: returns !== "void",
      }),
    ];
  });
}

export function readOutline(text: string, parse: Parse): Outline {
  const syntax = readSyntax(text, parse);
  const root = declarationsRoot(syntax, text, parse);
  const definitions = definitionsIn(syntax, root);
  const isMain = ({ kind, name, isStatic }: Definition): boolean => kind === "function" && name === "Main" && isStatic;
  const hasStatements = membersIn(root).some(({ type }) => type.endsWith("_statement") && !ROUTINES.test(type));
  return {
    ...bareOutline(syntax),
    definitions: definitions.filter((definition) => !isMain(definition)),
    readsStdin: READS_STDIN.test(syntax.code) || text.includes("/dev/stdin"),
    isRunnable: hasStatements || definitions.some(isMain),
  };
}

/** A class that the file uses and does not declare may lie beside it, in a file of its name. */
export function helperCandidates({ definitions, names }: Outline): string[] {
  const used = names.filter((name) => /^[A-Z]\w/.test(name) && !definitions.some((one) => one.name === name));
  return used.slice(0, 200).flatMap((name) => [`${name}.cs`, `_${name}.cs`]);
}
