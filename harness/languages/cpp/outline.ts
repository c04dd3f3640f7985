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
}

const NAME = "[\\p{L}_$][\\p{L}\\p{N}_$]*";
const CLASS_HEAD = new RegExp(`\\b(class|struct) (${NAME})( final)?( ?:(?!:).*)?$`, "u");
const FUNCTION_NAME = new RegExp(`(?:(${NAME}) ?:: ?)?(~?${NAME}) ?$`, "u");
const LAMBDA_HEAD = new RegExp(`(${NAME}) ?= ?\\[[^\\]]*\\] ?$`, "u");
const NOISE = /\b(__attribute__|alignas|decltype) ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\[\[[^\]]*\]\]/g;
const MAX_HEAD = 2000;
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
  const [, , className] = CLASS_HEAD.exec(head) ?? [];
  if (className && !/\benum\b/.test(head))
    return { kind: "class", name: className, returns: "", params: [], suffix: "" };
  // Brackets inside a template's arguments, as in `function<int(int)>`, are not the parameters.
  let masked = head;
  for (let round = 0; round < 8; round++) masked = masked.replace(/<[^<>]*>/g, (inner) => " ".repeat(inner.length));
  const open = masked.indexOf("(");
  const before = head.slice(0, Math.max(0, open));
  const lambda = LAMBDA_HEAD.exec(before);
  const [whole = "", owner, name = lambda?.[1]] = FUNCTION_NAME.exec(before) ?? [];
  const close = closing(head, open, "(", ")");
  const suffix = head.slice(close + 1).trim();
  const isImmediate = lambda && close === open + 1;
  if (!name || isImmediate || (!lambda && /=|\boperator\b/.test(before))) return undefined;
  const returns = before.slice(0, before.length - whole.length).trim();
  return { kind: "function", name, owner, returns, params: splitParams(head.slice(open + 1, close)), suffix };
}

function walk(code: string, from: number, to: number, scope: Scope, found: Definition[]): void {
  let start = from;
  for (let at = from; at < to; at++) {
    const character = code[at];
    if (character === "(") at = closing(code, at, "(", ")");
    const label =
      character === ":" && /\b(public|private|protected)\s*$/.exec(code.slice(Math.max(start, at - 20), at));
    if (label && scope.isClass) scope.isPublic = label[1] === "public";
    if (character === ";" || character === "}" || label) start = at + 1;
    if (character !== "{") continue;

    const open = at;
    at = closing(code, open, "{", "}");
    const raw = code.slice(start, open);
    const text = raw.replace(/\s+/g, " ").slice(-MAX_HEAD).replace(NOISE, " ").trim();
    // A constructor's `member{value}` is not yet its body.
    if (/\) ?(noexcept ?)?:(?!:).*\w$/.test(text)) continue;
    const namespace = /\bnamespace ?([\w:]*)$|^extern$/.exec(text);
    const { owner, ...head } = (namespace ? undefined : readHead(text)) ?? {};
    const enter = (names: string[], isClass: boolean, isPublic: boolean): void => {
      if (scope.names.length < MAX_DEPTH) walk(code, open + 1, at, { names, isClass, isPublic }, found);
    };
    if (namespace) enter([...scope.names, namespace[1] ?? ""], false, true);
    if ("kind" in head) {
      const names = [...scope.names, owner ?? ""].filter(Boolean);
      const isMember = scope.isClass || found.some(({ kind, name }) => kind === "class" && name === owner);
      const place = { start: start + raw.search(/\S/), open, end: at + 1, body: code.slice(open, at) };
      found.push({
        ...head,
        ...place,
        scope: names,
        isMember,
        isPublic: scope.isPublic,
        isTemplate: /\btemplate\b/.test(text),
      });
      if (head.kind === "class") enter([...scope.names, head.name], true, CLASS_HEAD.exec(text)?.[1] === "struct");
    }
    start = at + 1;
  }
}

export function outline(text: string): Definition[] {
  const code = bareCode(text);
  const found: Definition[] = [];
  walk(code, 0, code.length, { names: [], isClass: false, isPublic: true }, found);
  return found;
}

export function qualifiedName({ scope, name }: Definition): string {
  return [...scope, name].join("::");
}
