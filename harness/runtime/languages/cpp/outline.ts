import { bareCode } from "./bare-code.ts";

/** Finds the classes and functions of a file by its braces. It needs only their names: the compiler checks the rest. */

export interface Definition {
  kind: "class" | "function";
  name: string;
  /** The namespaces and classes round it, outermost first. */
  scope: string[];
  /** Whether the innermost of those is a class. */
  isMember: boolean;
  isPublic: boolean;
  isTemplate: boolean;
  /** Of a function: what stands before its name, each parameter, and what follows them. */
  returns: string;
  params: string[];
  suffix: string;
  body: string;
  /** Offsets of its first character, its opening brace, and the character after its closing one. */
  start: number;
  open: number;
  end: number;
}

interface Scope {
  names: string[];
  isClass: boolean;
  isPublic: boolean;
  isTemplate: boolean;
}

const NAME = "[\\p{L}_$][\\p{L}\\p{N}_$]*";
const CLASS_HEAD = new RegExp(`\\b(class|struct) (${NAME})( final)?( ?:(?!:).*)?$`, "u");
const FUNCTION_NAME = new RegExp(`(?:(${NAME}) ?:: ?)?(~?${NAME}) ?$`, "u");
const LAMBDA_HEAD = new RegExp(`(${NAME}) ?= ?\\[[^\\]]*\\] ?$`, "u");
const NOISE = /\b(__attribute__|alignas|decltype) ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\[\[[^\]]*\]\]/g;
const ACCESS_LABEL = /\b(public|private|protected)\s*$/;

/** This runs in the judge, outside any limit, so no file may make it slow. */
const MAX_BLOCKS = 2000;
const MAX_HEAD = 2000;
const MAX_NAME = 160;
const MAX_DEPTH = 16;

function closing(code: string, open: number, opener: string, closer: string): number {
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    if (code[at] === opener) depth++;
    else if (code[at] === closer && --depth === 0) return at;
  }
  return code.length;
}

function splitParams(list: string): string[] {
  const params = [""];
  let depth = 0;
  for (const character of list) {
    depth += Number("<([{".includes(character)) - Number(">)]}".includes(character));
    if (character === "," && depth <= 0) params.push("");
    else params[params.length - 1] += character;
  }
  return params.map((param) => param.trim()).filter((param) => param !== "" && param !== "void");
}

type Head = Pick<Definition, "kind" | "name" | "returns" | "params" | "suffix"> & { owner?: string | undefined };

function readHead(head: string): Head | undefined {
  // What is inside a template's arguments, as in `function<int(int)>`, says nothing of the definition itself.
  let masked = head;
  for (let round = 0; round < 8; round++) masked = masked.replace(/<[^<>]*>/g, (inner) => " ".repeat(inner.length));
  const [, , className] = CLASS_HEAD.exec(masked.replace(/ +/g, " ").trim()) ?? [];
  if (className && !/\benum\b/.test(head))
    return { kind: "class", name: className, returns: "", params: [], suffix: "" };
  const open = Math.max(0, masked.indexOf("("));
  const before = head.slice(0, open);
  const nearby = before.slice(-MAX_NAME);
  const lambda = LAMBDA_HEAD.exec(nearby);
  const [whole = "", owner, name = lambda?.[1]] = FUNCTION_NAME.exec(nearby) ?? [];
  const close = closing(head, open, "(", ")");
  const isCalledAtOnce = lambda && close === open + 1;
  if (!name || isCalledAtOnce || (!lambda && /=|\boperator\b/.test(masked.slice(0, open)))) return undefined;
  const returns = before.slice(0, before.length - whole.length).trim();
  const [params, suffix] = [splitParams(head.slice(open + 1, close)), head.slice(close + 1).trim()];
  return { kind: "function", name, owner, returns, params, suffix };
}

interface Walk {
  code: string;
  found: Definition[];
  blocksLeft: number;
}

/** Notes the block whose braces are at `open` and `close`, and whose head begins at `start`. */
function visitBlock(walk: Walk, scope: Scope, head: string, [start, open, close]: [number, number, number]): void {
  const { code, found } = walk;
  const isTemplate = scope.isTemplate || /\btemplate\b/.test(head);
  const enter = (name: string, isClass: boolean, isPublic: boolean): void => {
    const names = [...scope.names, name];
    if (names.length <= MAX_DEPTH) visitScope(walk, { names, isClass, isPublic, isTemplate }, open + 1, close);
  };
  const namespace = /\bnamespace\b ?([\w:]*)$|^extern$/.exec(head);
  if (namespace) enter(namespace[1] ?? "", false, true);
  const read = namespace ? undefined : readHead(head);
  if (!read) return;
  const { owner, ...declared } = read;
  found.push({
    ...declared,
    scope: [...scope.names, owner ?? ""].filter(Boolean),
    isMember: scope.isClass || found.some(({ kind, name }) => kind === "class" && name === owner),
    isPublic: scope.isPublic,
    isTemplate,
    body: code.slice(open, close),
    start: start + code.slice(start, open).search(/\S/),
    open,
    end: close + 1,
  });
  if (read.kind === "class") enter(read.name, true, head.includes(`struct ${read.name}`));
}

function visitScope(walk: Walk, scope: Scope, from: number, to: number): void {
  const { code } = walk;
  for (let at = from, start = from; at < to && walk.blocksLeft > 0; at++) {
    const character = code[at];
    if (character === "(") at = closing(code, at, "(", ")");
    const label = character === ":" && ACCESS_LABEL.exec(code.slice(Math.max(start, at - 20), at));
    if (label && scope.isClass) scope.isPublic = label[1] === "public";
    if (character === ";" || character === "}" || label) start = at + 1;
    if (character !== "{") continue;

    walk.blocksLeft--;
    const open = at;
    at = closing(code, open, "{", "}");
    const spaced = code.slice(Math.max(start, open - 10 * MAX_HEAD), open).replace(/\s+/g, " ");
    const head = spaced.slice(-MAX_HEAD).replace(NOISE, " ").trim();
    // A constructor's `member{value}` is not yet its body.
    if (/\w$/.test(head) && /\) ?(noexcept ?)?:(?!:)/.test(head)) continue;
    visitBlock(walk, scope, head, [start, open, at]);
    start = at + 1;
  }
}

export function outline(text: string): Definition[] {
  const walk: Walk = { code: bareCode(text), found: [], blocksLeft: MAX_BLOCKS };
  visitScope(walk, { names: [], isClass: false, isPublic: true, isTemplate: false }, 0, walk.code.length);
  return walk.found;
}

export function qualifiedName({ scope, name }: Definition): string {
  return [...scope, name].join("::");
}
