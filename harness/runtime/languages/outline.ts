import { cacheKey, remember } from "../store/remember.ts";
import type { Literals } from "./literals.ts";
import { literalsOf } from "./literals.ts";
import { withParser } from "./parser.ts";
import type { Parse, Syntax, SyntaxNode } from "./syntax.ts";

export interface Parameter {
  name: string;
  /** As written, without the name. */
  type?: string | undefined;
  isOptional: boolean;
  /** It takes any number of arguments. */
  isRest: boolean;
}

/** A function or class that can be reached from outside the file: none that is local to a function. */
export interface Definition {
  kind: "function" | "constructor" | "class";
  name: string;
  /** The namespaces and classes round it, outermost first. */
  scope: string[];
  /** Whether the innermost of those is a class. */
  isMember: boolean;
  isPublic: boolean;
  isStatic: boolean;
  /** Less `self`. Undefined for a function that is imported or computed. */
  params: Parameter[] | undefined;
  /** The type of its result, as written. */
  returns?: string | undefined;
  /** False if it is declared void, or has no `return` with a value. */
  givesValue: boolean;
  /** The comment above it, or its docstring. */
  comment?: string | undefined;
  /** The names that its body mentions. */
  uses: string[];
  isDefaultExport?: boolean | undefined;
  isTemplate?: boolean | undefined;
  /** What follows the parameters, such as `const`. */
  suffix?: string | undefined;
  /** Offsets of its first character, of its body, and of the character after it. */
  start: number;
  open: number;
  end: number;
}

/** What a parser found in one source file. It is plain data, and cached by the file's content. */
export interface Outline {
  /** In the order of the file. */
  definitions: Definition[];
  /** Modules and files, as the language names them. */
  imports: string[];
  /** Every name that the code mentions. */
  names: string[];
  /** Those that its top level declares, where a driver has to be told them. */
  variables?: string[] | undefined;
  /** Names that it gives to types defined elsewhere. */
  aliases: string[];
  literals: Literals;
  readsStdin: boolean;
  /** Running the file does something: it has a `main`, or statements that read or print. */
  isRunnable: boolean;
}

/** How a language is outlined. */
export interface Outliner {
  grammar: string;
  read(text: string, parse: Parse): Outline;
}

export function qualifiedName({ scope, name }: Pick<Definition, "scope" | "name">): string {
  return [...scope, name].join("::");
}

/** A definition with its place and `uses` taken from the syntax, and the usual values for what is not said. */
export function define(
  syntax: Syntax,
  node: SyntaxNode,
  body: SyntaxNode | null,
  known: Pick<Definition, "kind" | "name" | "scope"> & Partial<Definition>,
): Definition {
  const [start, end] = [node.startIndex, node.endIndex];
  const open = body?.startIndex ?? end;
  const usual = { isMember: known.scope.length > 0, isPublic: true, isStatic: false, params: [], givesValue: true };
  return { ...usual, uses: syntax.namesBetween(open, body?.endIndex ?? end), start, open, end, ...known };
}

/** The outline of a file in which nothing has been found yet. */
export function bareOutline(syntax: Syntax): Outline {
  const found = { names: syntax.namesBetween(0, Number.POSITIVE_INFINITY), literals: literalsOf(syntax.root) };
  return { definitions: [], imports: [], aliases: [], readsStdin: false, isRunnable: true, ...found };
}

export function outlineOf({ id, outliner }: { id: string; outliner: Outliner }, text: string): Promise<Outline> {
  return remember(cacheKey("outline", id, text), () =>
    withParser(outliner.grammar, (parse) => outliner.read(text, parse)),
  );
}
