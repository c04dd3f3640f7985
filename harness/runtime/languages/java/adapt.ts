import type { Mode } from "../../../problem/model/verdict.ts";
import { blank } from "../blank.ts";
import { codeOf, type Member, membersOf } from "./outline.ts";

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

interface Edit {
  start: number;
  end: number;
  text: string;
}

const isHeading = ({ kind }: Member): boolean => kind === "package" || kind === "import";

/** A type variable's bound is part of it, since `T` is erased to that. */
function signatureOf({ head, name, params }: Member & { kind: "method" }): string {
  return `${/<\w+ extends [\w.]+/.exec(head.split("(")[0] ?? "") ?? ""} ${name}(${params})`;
}

/** Classes and methods that are declared again further down: of several attempts in one file, the last counts. */
function superseded(members: Member[]): Member[] {
  const keyOf = (member: Member): string | Member =>
    member.kind === "type" ? member.name : member.kind === "method" ? signatureOf(member) : member;
  const last = new Map(members.map((member) => [keyOf(member), member]));
  return members.flatMap((member) => {
    if (last.get(keyOf(member)) !== member) return [member];
    return member.kind === "type" && !/\benum\b/.test(member.head) ? superseded(member.members) : [];
  });
}

/** Edits that lie inside an earlier one are dropped. */
function applyEdits(text: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || Number(a.end > a.start) - Number(b.end > b.start))) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** `helperClasses` are the classes, with their packages, that helper files declare. */
export function adapt(text: string, mode: Mode, helperClasses: string[] = []): Adapted {
  const code = codeOf(text);
  const all = membersOf(code);
  const dropped = new Set(superseded(all));
  const members = all.filter((member) => !dropped.has(member));
  const declarations = members.filter((member) => !isHeading(member));
  const types = members.filter((member) => member.kind === "type");
  const edits: Edit[] = [];
  const insert = (at: number, added: string): unknown => edits.push({ start: at, end: at, text: added });
  const remove = ({ start, end }: { start: number; end: number }): unknown =>
    edits.push({ start, end, text: blank(text.slice(start, end)) });
  dropped.forEach(remove);

  // The JVM keeps the package `java` for itself, yet it is a common name for a folder of solutions.
  const packageLine = members.find(({ kind, head }) => kind === "package" && !/^package java\b/.test(head));
  const prefix = packageLine ? `${packageLine.head.replace(/^package|\s/g, "")}.` : "";
  let imports = IMPLIED_IMPORTS;
  for (const member of members.filter((other) => isHeading(other) && other !== packageLine)) {
    const [, node] = /^import (?!javax?\.)(\S+\.(?:ListNode|TreeNode|Pair))$/.exec(member.head) ?? [];
    const isLate = member.start > (declarations[0]?.start ?? text.length);
    if (member.kind === "package" || (node && !helperClasses.includes(node))) remove(member);
    else if (isLate) {
      remove(member);
      imports += `${member.head};`;
    }
  }
  insert(packageLine?.end ?? 0, imports);

  const isBare = declarations.some(({ kind }) => kind === "method") && isBalanced(code);
  const wrapper = types.some(({ name }) => name === "Solution") ? "Solution_" : "Solution";
  const named = types.find(({ head }) => /\bpublic\b/.test(head));
  if (isBare) {
    insert(declarations[0]?.start ?? 0, `class ${wrapper} { `);
    for (const { head, start } of types) if (!/\bstatic\b/.test(head)) insert(start, "static ");
    insert(text.length, "\n}");
  } else {
    for (const type of types) {
      const modifiers = code.slice(type.start, code.indexOf("{", type.start));
      const unwanted = type === named ? /\b(static|private)\b/g : /\b(public|static|private)\b/g;
      for (const { index, 0: word } of modifiers.matchAll(unwanted))
        remove({ start: type.start + index, end: type.start + index + word.length });
    }
  }

  // An exit must not end a driver that serves many cases, and a function's prints must not reach its channel.
  const redirected =
    mode === "function" ? /(?<![\w.])System\.exit(?=\()|\bFileDescriptor\.out\b/g : /(?<![\w.])System\.exit(?=\()/g;
  for (const { index, 0: found } of code.matchAll(redirected)) {
    const replacement = found === "System.exit" ? "kata_judge.supplied.KataExit.exit" : "FileDescriptor.err";
    edits.push({ start: index, end: index + found.length, text: replacement });
  }
  return {
    fileName: `${(!isBare && named?.name) || "kata-solution"}.java`,
    text: applyEdits(text, edits),
    classes: (isBare ? [wrapper] : types.map(({ name }) => name)).map((name) => prefix + name),
  };
}

/** A stray brace also leaves methods outside their class, and that is for the compiler to point out. */
function isBalanced(code: string): boolean {
  return code.split("{").length === code.split("}").length;
}
