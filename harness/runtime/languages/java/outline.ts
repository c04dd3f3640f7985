import { blank } from "../blank.ts";

/** The declarations of a Java file, found by counting brackets. The compiler reports whatever this misreads. */

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
const TYPE = /(?:^|[\s@])(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u;
const METHOD = /^([^=(]*[^=(\p{L}\p{N}_$])?([\p{L}\p{N}_$]+) ?\(([^()]*)\)/u;

export type Member = { start: number; end: number; head: string } & (
  | { kind: "package" | "import" | "other" }
  | { kind: "type"; name: string; members: Member[] }
  | { kind: "method"; name: string; params: string[]; isVoid: boolean }
);

export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, blank);
}

/** The types of a parameter list, less their type arguments. */
function parameterTypes(list: string): string[] {
  let erased = list;
  for (let depth = 0; depth < 8; depth++) erased = erased.replace(/<[^<>]*>/g, " ");
  const params = erased.split(",").filter((param) => param.trim() !== "");
  return params.map((param) => param.replace(/\bfinal\b|(?<![\p{L}\p{N}_$])[\p{L}\p{N}_$]+(?=[\s[\]]*$)|\s/gu, ""));
}

function classify(code: string, start: number, body: number, end: number, depth: number): Member {
  const head = code
    .slice(start, body)
    .replace(/\s+/g, " ")
    .slice(0, 2000)
    .replace(/@(?!interface)[\w.]+ ?(\([^()]*\))?/g, "")
    .trim();
  const place = { start, end, head };
  const [, keyword] = /^(package|import)\b/.exec(head) ?? [];
  if (keyword) return { ...place, kind: keyword as "package" | "import" };
  const [, type] = TYPE.exec(head) ?? [];
  if (type) return { ...place, kind: "type", name: type, members: membersOf(code, body + 1, end - 1, depth + 1) };
  const [, lead = "", name, list = ""] = (code[body] === "{" && METHOD.exec(head)) || [];
  if (!name) return { ...place, kind: "other" };
  return { ...place, kind: "method", name, params: parameterTypes(list), isVoid: /\bvoid\b/.test(lead) };
}

/** `code` has been through `codeOf`. */
export function membersOf(code: string, from = 0, to = code.length, nesting = 0): Member[] {
  const members: Member[] = [];
  let start = -1;
  let body = -1;
  let depth = 0;
  for (let index = from; index < to && nesting < 4; index++) {
    const character = code.charAt(index);
    if (start < 0 && (character <= " " || character === ";")) continue;
    if (start < 0) start = index;
    if (character === "{" && depth === 0) body = index;
    if (character === "{" || character === "(") depth++;
    if (character === "}" || character === ")") depth--;
    if (depth !== 0 || (character !== ";" && character !== "}")) continue;
    members.push(classify(code, start, body < 0 ? index : body, index + 1, nesting));
    start = body = -1;
  }
  // What is left is unfinished, and is classified all the same so that the compiler's error is the natural one.
  if (start >= 0) members.push(classify(code, start, body < 0 ? to : body, to, nesting));
  return members;
}

/** The members, and those of the types among them. */
export function flatten(members: Member[]): Member[] {
  return members.flatMap((member) => (member.kind === "type" ? [member, ...flatten(member.members)] : [member]));
}
