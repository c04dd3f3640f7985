import { blank } from "../edits.ts";

/** As much of the preprocessor as an outline needs. A grammar cannot follow an `#if` that cuts through a function. */

const COMMENT_OR_LITERAL =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|$)|\b(?:u8|[uUL])?R"([^()\s]{0,16})\([\s\S]*?(?:\)\1"|$)|\b\d[\w']*|"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\.)*'?/g;

export interface Preprocessed {
  /** With comments, directives and the branches that a judge's compile leaves out blanked, so that nothing moves. */
  code: string;
  /** Of every branch, with their quotes or brackets. */
  includes: string[];
  macroBodies: string[];
}

/** Undefined when only the compiler can tell. */
function conditionOf(directive: string, rest: string, defined: Set<string>): boolean | undefined {
  if (/^(0|false)$/.test(rest)) return false;
  const test = /^(!?)\s*defined[\s(]*(\w+)[\s)]*$/.exec(rest);
  const name = directive.endsWith("def") ? rest : test?.[2];
  if (name === undefined || (/^__/.test(name) && !defined.has(name))) return undefined;
  return defined.has(name) !== (directive === "ifndef" || test?.[1] === "!");
}

/** Of a condition that is unknown, the first branch is kept. */
export function preprocess(text: string): Preprocessed {
  const defined = new Set(["ONLINE_JUDGE"]);
  const branches: { active: boolean; settled: boolean }[] = [];
  const [includes, macroBodies]: [string[], string[]] = [[], []];
  const plain = text.replace(COMMENT_OR_LITERAL, (match) => (/^\/|^\w*R"/.test(match) ? blank(match) : match));
  const code = plain.replace(/^[ \t]*#[ \t]*(\w*)((?:\\\n|.)*)|^.+/gm, (line, directive?: string, rest = "") => {
    const isActive = branches.at(-1)?.active ?? true;
    if (directive === undefined) return isActive ? line : blank(line);
    const holds = conditionOf(directive, rest.trim(), defined) ?? true;
    const branch = branches.at(-1);
    if (directive === "include") includes.push(rest.trim());
    else if (directive === "define" && isActive) {
      const [head = "", name = ""] = /(\w+)(\([^)]*\))?/.exec(rest) ?? [];
      defined.add(name);
      macroBodies.push(rest.trim().slice(head.length));
    } else if (directive === "endif") branches.pop();
    else if (directive.startsWith("if")) branches.push({ active: isActive && holds, settled: !isActive || holds });
    else if (directive.startsWith("el") && branch) {
      branch.active = holds && !branch.settled;
      branch.settled ||= holds;
    }
    return blank(line);
  });
  return { code, includes, macroBodies };
}
