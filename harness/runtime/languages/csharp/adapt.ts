import { nameKey } from "../../../problem/model/problem.ts";
import type { Task } from "../../../problem/model/task.ts";
import type { TextEdit } from "../edits.ts";
import { applyEdits, blanking, insertion } from "../edits.ts";
import type { BuildRequest } from "../language.ts";
import type { Definition } from "../outline.ts";
import { superseded } from "../superseded.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, declarationsRoot, descendants, readSyntax } from "../syntax.ts";
import { definitionsIn, isTestCode, membersIn, TEST_ATTRIBUTE } from "./outline.ts";

/** A saved file turned into one that the compiler takes. Every line keeps its number. */

/** The class that is put round methods that were saved without one. */
export const BARE_CLASS = "KataBare";

const HOSTED: Record<string, string> = {
  OpenStandardInput: "Console",
  OpenStandardOutput: "Console",
  Exit: "Environment",
};

const blanked = (text: string, node: SyntaxNode): TextEdit => blanking(text, node.startIndex, node.endIndex);

/** An exit must not end a driver that serves many cases, and the real standard streams are its channel. */
function redirections({ tokens }: Syntax): TextEdit[] {
  return tokens.flatMap(({ text, start }, index): TextEdit[] => {
    if (HOSTED[tokens[index + 2]?.text ?? ""] !== text || tokens[index + 1]?.text !== ".") return [];
    const system = tokens[index - 1]?.text === "." ? tokens[index - 2] : undefined;
    if (system && !/^@?System$/.test(system.text)) return [];
    return [{ start: system?.start ?? start, end: start + text.length, text: "KataJudge.Host" }];
  });
}

export const IMPLIED_NAMESPACES: string[] = [
  "Collections",
  "Collections.Generic",
  "IO",
  "Linq",
  "Numerics",
  "Text",
  "Text.RegularExpressions",
  "Threading",
  "Threading.Tasks",
]
  .map((name) => `System.${name}`)
  .concat("System");

/**
 * Those that are implied, since they may stand between two attempts, and those that name a test framework or a part of
 * the author's own project. `known` are the namespaces and types at hand.
 */
function unwantedUsings({ root }: Syntax, known: Set<string>): SyntaxNode[] {
  return descendants(root, "using_directive").filter((using) => {
    const path =
      children(using)
        .at(-1)
        ?.text.replace(/\s|global::/g, "") ?? "";
    const isAlias = using.children.some((part) => part?.type === "=");
    const isStandard = /^System\b/.test(path) && !/^System\.(Windows|Management)\./.test(path);
    if (IMPLIED_NAMESPACES.includes(path)) return !isAlias;
    return !isStandard && !known.has(path) && !(isAlias && !/^[\w.]+\.\w+$/.test(path));
  });
}

/** Top-level statements beside a solution are a demo. Methods and fields among them were saved without their class. */
function topLevelEdits(text: string, { root }: Syntax): TextEdit[] {
  const statements = membersIn(root).filter(({ type }) => type.endsWith("_statement"));
  const hasMethods = statements.some(({ type }) => type === "local_function_statement");
  return statements.flatMap((node) => {
    const isField =
      hasMethods &&
      node.type === "local_declaration_statement" &&
      !/^var\b/.test(node.text) &&
      descendants(node, "invocation_expression").length === 0;
    if (node.type !== "local_function_statement" && !isField) return [blanked(text, node)];
    return [insertion(node.startIndex, `partial class ${BARE_CLASS} { `), insertion(node.endIndex, " }")];
  });
}

/** Takes out what serves only to try the solution: a demo, tests, earlier attempts and callbacks. */
function scaffoldingEdits(task: Task, text: string, syntax: Syntax): TextEdit[] {
  const definitions = definitionsIn(syntax, syntax.root);
  const callbacks = (task.kind === "function" && task.callbacks) || [];
  const isUnwanted = ({ kind, name, isStatic }: Definition): boolean =>
    (name === "Main" && isStatic) ||
    callbacks.some((callback) =>
      kind === "class" ? callback.className === name : nameKey(callback.name) === nameKey(name),
    );
  const overloadOf = ({ params = [], isTemplate, start }: Definition): string =>
    isTemplate ? String(start) : params.map(({ type }) => type?.replace(/\s/g, "")).join();
  const tests = descendants(syntax.root, "method_declaration").filter(isTestCode);
  const marks = descendants(syntax.root, "attribute_list").filter((node) => TEST_ATTRIBUTE.test(node.text));
  return [
    ...[...superseded(definitions, overloadOf), ...definitions.filter(isUnwanted)].map(({ start, end }) =>
      blanking(text, start, end),
    ),
    ...[...tests, ...marks].map((node) => blanked(text, node)),
  ];
}

/** `all` are the definitions of the solution and its helpers. */
export function adapt({ task, mode }: BuildRequest, text: string, parse: Parse, all: Definition[]): string {
  const paths = all.flatMap(({ scope, name }) =>
    [...scope, name].map((_, depth, path) => path.slice(0, depth + 1).join(".")),
  );
  const first = readSyntax(text, parse);
  // Where the grammar lost its way, a definition may reach too far, and the compiler is to see the mistake as it is.
  const isPruned = mode === "function" && !declarationsRoot(first, text, parse).hasError;
  const pruned = isPruned ? applyEdits(text, scaffoldingEdits(task, text, first)) : text;
  const syntax = readSyntax(pruned, parse);
  const usings = unwantedUsings(syntax, new Set(paths)).map((using) => blanked(pruned, using));
  return applyEdits(pruned, [...usings, ...(isPruned ? topLevelEdits(pruned, syntax) : []), ...redirections(syntax)]);
}
