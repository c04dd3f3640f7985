import type { Calls } from "../calls.ts";
import type { TextEdit } from "../edits.ts";
import { applyEdits, insertion } from "../edits.ts";
import type { BuildRequest } from "../language.ts";
import type { Definition } from "../outline.ts";
import { ownCallbacks } from "../own-callbacks.ts";
import type { CalledPlan } from "../plan.ts";
import { planOf } from "../plan.ts";
import { superseded } from "../superseded.ts";
import type { Parse, Syntax, SyntaxNode } from "../syntax.ts";
import { descendants, field, isBalanced, readSyntax } from "../syntax.ts";
import { suppliedFor } from "../task-types.ts";
import { callbackTexts, mainText, NEWER_BUILTINS } from "./glue.ts";
import { arrangeImports, blankingStatement } from "./imports.ts";
import { definitionsIn, isTest, namesOf, specsOf } from "./outline.ts";
import { BUILTINS_PACKAGE, CALLS_PACKAGE, isAvailable, NEWER_MINOR, STACK_PACKAGE } from "./packages.ts";
import { resetStatements } from "./state.ts";
import { classText } from "./stub.ts";
import type { GoToolchain } from "./toolchain.ts";

/** A saved file turned into a whole `main` package. Every line keeps its number. */
export interface Adapted {
  text: string;
  imports: string[];
  /** What it imports from outside Go's library. */
  foreign: string[];
  keepsState: boolean;
}

/** What follows is reported under another name, so that none of our lines is taken for the solution's. */
const GLUE_MARK = "\n//line kata-glue.go:1\n";

/** And without the directives above it, which may stand only at the very top. */
function withoutPackage(text: string, { root }: Syntax): TextEdit[] {
  const isDirective = (node: SyntaxNode): boolean =>
    node.type === "comment" && /^\/\/go:(build|debug|generate)\b/.test(node.text);
  const unwanted = root.children.flatMap((node) =>
    node && (node.type === "package_clause" || isDirective(node)) ? [node] : [],
  );
  return unwanted.map((node) => blankingStatement(text, node.startIndex, node.endIndex));
}

/** A file kept in a repository often has its folder's name for a package. */
export function adaptProgram({ source: { text }, outline }: BuildRequest, parse: Parse): Adapted {
  const body = applyEdits(text, withoutPackage(text, readSyntax(text, parse)));
  const heading = `package main;import _ "${STACK_PACKAGE}";`;
  return { text: heading + body, imports: [STACK_PACKAGE, ...outline.imports], foreign: [], keepsState: false };
}

/** Less what serves only to try the solution: a demo, tests, earlier attempts, callbacks, and nodes from a package of the author's. */
function withoutScaffolding(
  { task, source: { text }, outline }: BuildRequest,
  parse: Parse,
  supplied: string[],
): string {
  const syntax = readSyntax(text, parse);
  const all = definitionsIn(syntax, syntax.root);
  const isDemo = (one: Definition): boolean => isTest(one) || (one.name === "main" && !one.isMember);
  const isBorrowed = ({ kind, name, open, end }: Definition): boolean =>
    kind === "class" && supplied.includes(name) && new RegExp(`^\\w+\\.${name}\\b`).test(text.slice(open, end));
  const dropped = [
    ...all.filter((one) => isDemo(one) || isBorrowed(one)),
    ...superseded(all.filter(({ name }) => name !== "init" && name !== "_")),
    ...ownCallbacks(task, outline),
  ];
  // Where the grammar lost its way, a definition may reach too far, and the compiler is to see the mistake as it is.
  const blanked = syntax.root.hasError ? [] : dropped.map(({ start, end }) => blankingStatement(text, start, end));
  return applyEdits(text, [...withoutPackage(text, syntax), ...blanked]);
}

/** Without `calls` it is only to be checked for errors. */
export function adaptFunction(request: BuildRequest, parse: Parse, calls: Calls | undefined): Adapted {
  const { task, outline } = request;
  const toolchain = request.toolchain as GoToolchain;
  const plan = planOf(task) as CalledPlan;
  const classes = suppliedFor(task, outline.names);
  const supplied = classes.map(({ name }) => name);
  const text = withoutScaffolding(request, parse, supplied);
  const syntax = readSyntax(text, parse);
  const definitions = definitionsIn(syntax, syntax.root);
  const declared = new Set([
    ...definitions.filter(({ kind, isMember }) => kind === "constructor" || !isMember).map(({ name }) => name),
    ...[...specsOf(syntax.root, "var"), ...specsOf(syntax.root, "const")].flatMap(namesOf),
  ]);
  const imports = arrangeImports(text, syntax, declared, supplied, (path) => isAvailable(toolchain, path));
  // A range over an integer came one version after the rest.
  const needsBuiltins = toolchain.minor <= NEWER_MINOR;
  const builtins = Object.entries(NEWER_BUILTINS).filter(
    ([name]) => toolchain.minor < NEWER_MINOR && outline.names.includes(name) && !declared.has(name),
  );
  const reset = resetStatements(syntax, definitions);
  const glue = [
    imports.ending,
    ...classes.filter(({ name }) => !declared.has(name)).flatMap((one) => classText(one, syntax.code)),
    ...builtins.map(([, definition]) => definition),
    ...callbackTexts(plan),
    ...(needsBuiltins ? ["var _ = kataBuiltins.Clear"] : []),
    calls ? mainText(plan, calls, reset ?? []) : "var _ = kataCalls.Serve",
  ].join("\n");
  const ours = [
    ["_", STACK_PACKAGE],
    ["kataCalls", CALLS_PACKAGE],
    ...(needsBuiltins ? [["kataBuiltins", BUILTINS_PACKAGE]] : []),
  ];
  if (/\bbig\.Int\b/.test(glue) && !imports.paths.includes("math/big")) ours.push(["big", "math/big"]);
  const heading = `package main;${ours.map(([name, path]) => `import ${name} "${path}";`).join("")}${imports.heading}`;
  return {
    text: `${heading}${applyEdits(text, imports.edits)}${isBalanced(syntax) ? `${GLUE_MARK}${glue}\n` : ""}`,
    imports: [...ours.map(([, path = ""]) => path), ...imports.paths],
    foreign: imports.foreign,
    keepsState: reset === undefined,
  };
}

/** Before 1.22, Go cannot range over an integer. Only the compiler knows the types, so its log says where. */
export function withIntegerRanges(text: string, log: string, parse: Parse): string {
  const refusals = [...log.matchAll(/:(\d+):(\d+): cannot range over .*\b(u?int\d*|byte|rune)\b.*\)/g)];
  const lines = new Set(refusals.map(([, line, column]) => `${line} ${column}`));
  const isRefused = ({ startIndex, startPosition: { row, column } }: SyntaxNode): boolean =>
    lines.has(`${row + 1} ${Buffer.byteLength(text.slice(startIndex - column, startIndex)) + 1}`);
  const counts = descendants(parse(text), "range_clause").flatMap((clause) => field(clause, "right") ?? []);
  // The compiler points at the operator of an expression, or at the start of anything else.
  const refused = counts.filter((count) =>
    [count, ...count.children, ...count.children.flatMap((part) => part?.children ?? [])].some(
      (part) => part && isRefused(part),
    ),
  );
  return applyEdits(
    text,
    refused.flatMap(({ startIndex, endIndex }) => [
      insertion(startIndex, "kataBuiltins.Times("),
      insertion(endIndex, ")"),
    ]),
  );
}
