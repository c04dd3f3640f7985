import type { Mode } from "../../../problem/model/verdict.ts";
import type { TextEdit } from "../edits.ts";
import { applyEdits, blanking, insertion } from "../edits.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { children, declarationsRoot, descendants, field, isBalanced, readSyntax } from "../syntax.ts";
import { declarationsIn, hasModifier, modifiersOf, parametersOf, TYPE_NODES } from "./outline.ts";

/** Imports on demand, which give way to the file's own classes and imports. */
const IMPLIED_IMPORTS = ["java.util", "java.util.function", "java.util.stream", "java.util.regex"]
  .concat("java.util.concurrent", "java.util.concurrent.atomic", "java.math", "java.io", "kata_judge.supplied")
  .map((name) => `import ${name}.*;`)
  .join("");

/** A saved file turned into one that javac takes. Every line keeps its number. */
export interface Adapted {
  /** What javac needs the file to be called. */
  fileName: string;
  text: string;
  /** Its top-level classes, with their package. */
  classes: string[];
}

const isHeading = ({ type }: SyntaxNode): boolean => type === "package_declaration" || type === "import_declaration";
const isType = ({ type }: SyntaxNode): boolean => TYPE_NODES.includes(type);
const nameOf = (node: SyntaxNode): string => field(node, "name")?.text ?? "";
const pathOf = (heading: SyntaxNode): string => children(heading).at(-1)?.text.replace(/\s/g, "") ?? "";

/** Type arguments are erased. A type variable's bound is part of it, since `T` is erased to that. */
function signatureOf(method: SyntaxNode): string {
  const types = parametersOf(method).map(({ type = "" }) => type.replace(/<.*>|\s/gs, ""));
  return `${descendants(field(method, "type_parameters"), "type_bound").map(({ text }) => text)} ${nameOf(method)}(${types})`;
}

/** Classes and methods that are declared again further down: of several attempts in one file, the last counts. */
function superseded(members: SyntaxNode[], depth = 0): SyntaxNode[] {
  const keys = members.map((member) =>
    isType(member) ? nameOf(member) : /^(method|constructor)_decl/.test(member.type) ? signatureOf(member) : member.id,
  );
  const last = new Map(keys.map((key, index) => [key, index]));
  return members.flatMap((member, index) => {
    if (last.get(keys[index] ?? "") !== index) return [member];
    return isType(member) && depth < 4 ? superseded(declarationsIn(field(member, "body")), depth + 1) : [];
  });
}

/** An exit must not end a driver that serves many cases, and a function's prints must not reach its channel. */
function redirections({ tokens }: Syntax, mode: Mode): TextEdit[] {
  return tokens.flatMap(({ text, start }, index): TextEdit[] => {
    const member = tokens[index + 2];
    if (text === "System" && member?.text === "exit" && tokens[index - 1]?.text !== ".")
      return [{ start, end: start + text.length, text: "kata_judge.supplied.KataExit" }];
    const isOutput = mode === "function" && text === "FileDescriptor" && member?.text === "out";
    return isOutput ? [{ start: member.start, end: member.start + member.text.length, text: "err" }] : [];
  });
}

export interface Surroundings {
  /** The classes, with their packages, that helper files declare. */
  helperClasses?: string[];
  /** Further imports that are implied. */
  problemImports?: string;
}

export function adapt(text: string, parse: Parse, mode: Mode, surroundings: Surroundings = {}): Adapted {
  const { helperClasses = [], problemImports = "" } = surroundings;
  const syntax = readSyntax(text, parse);
  const all = declarationsIn(declarationsRoot(syntax, text, parse));
  const dropped = new Set(superseded(all));
  const members = all.filter((member) => !dropped.has(member));
  const declarations = members.filter((member) => !isHeading(member));
  const types = members.filter(isType);
  const edits = redirections(syntax, mode);
  const insert = (at: number, added: string): unknown => edits.push(insertion(at, added));
  const remove = (node: SyntaxNode): unknown => edits.push(blanking(text, node.startIndex, node.endIndex));
  dropped.forEach(remove);

  // The JVM keeps the package `java` for itself, yet it is a common name for a folder of solutions.
  const packageLine = members.find((one) => one.type === "package_declaration" && !/^java\b/.test(pathOf(one)));
  const prefix = packageLine ? `${pathOf(packageLine)}.` : "";
  let imports = IMPLIED_IMPORTS + problemImports;
  for (const member of members.filter((other) => isHeading(other) && other !== packageLine)) {
    const path = pathOf(member);
    const isSupplied = /^(?!javax?\.).+\.(ListNode|TreeNode|Node|Pair)$/.test(path) && !helperClasses.includes(path);
    if (member.type === "package_declaration" || isSupplied) remove(member);
    else if (member.startIndex > (declarations[0]?.startIndex ?? text.length)) {
      remove(member);
      imports += member.text.replace(/\s+/g, " ");
    }
  }
  insert(packageLine?.endIndex ?? 0, imports);

  // A stray brace also leaves methods outside their class, and that is for the compiler to point out.
  const isBare = declarations.some(({ type }) => type === "method_declaration") && isBalanced(syntax);
  const wrapper = types.some((type) => nameOf(type) === "Solution") ? "Solution_" : "Solution";
  const first = types.find((type) => hasModifier(type, "public"));
  if (isBare) {
    insert(declarations[0]?.startIndex ?? 0, `class ${wrapper} { `);
    for (const type of types) if (!hasModifier(type, "static")) insert(type.startIndex, "static ");
    insert(text.length, "\n}");
  } else {
    for (const type of types) {
      const unwanted = type === first ? /^(static|private)$/ : /^(public|static|private)$/;
      modifiersOf(type)
        .filter((modifier) => unwanted.test(modifier.type))
        .forEach(remove);
    }
  }
  return {
    fileName: `${!isBare && first ? nameOf(first) : "kata-solution"}.java`,
    text: applyEdits(text, edits),
    classes: (isBare ? [wrapper] : types.map(nameOf)).map((name) => prefix + name),
  };
}
