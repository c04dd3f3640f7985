import { blank } from "../blank.ts";

const COMMENT_OR_LITERAL =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|$)|\b(?:u8|[uUL])?R"([^()\s]{0,16})\([\s\S]*?(?:\)\1"|$)|\b\d[\w']*|"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\.)*'?/g;

/** Undefined when only the compiler can tell. */
function conditionOf(directive: string, rest: string, defined: Set<string>): boolean | undefined {
  if (/^(0|false)$/.test(rest)) return false;
  const test = /^(!?)\s*defined[\s(]*(\w+)[\s)]*$/.exec(rest);
  const name = directive.endsWith("def") ? rest : test?.[2];
  if (name === undefined || (/^__/.test(name) && !defined.has(name))) return undefined;
  return defined.has(name) !== (directive === "ifndef" || test?.[1] === "!");
}

/** Blanks directives, and the branches that a judge's compile leaves out. Of an unknown condition the first is kept. */
function withoutDirectives(code: string): string {
  const defined = new Set(["ONLINE_JUDGE"]);
  const branches: { active: boolean; settled: boolean }[] = [];
  return code.replace(/^[ \t]*#[ \t]*(\w*)((?:\\\n|.)*)|^.+/gm, (line, directive?: string, rest = "") => {
    const isActive = branches.at(-1)?.active ?? true;
    if (directive === undefined) return isActive ? line : blank(line);
    const holds = conditionOf(directive, rest.trim(), defined) ?? true;
    const branch = branches.at(-1);
    if (directive === "define" && isActive) defined.add(/\w+/.exec(rest)?.[0] ?? "");
    else if (directive === "endif") branches.pop();
    else if (directive.startsWith("if")) branches.push({ active: isActive && holds, settled: !isActive || holds });
    else if (directive.startsWith("el") && branch) {
      branch.active = holds && !branch.settled;
      branch.settled ||= holds;
    }
    return blank(line);
  });
}

export function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, (match) => (match.startsWith("/") ? blank(match) : match));
}

/** The source with comments, literals and directives blanked, so that every character keeps its place. */
export function bareCode(text: string): string {
  return withoutDirectives(text.replace(COMMENT_OR_LITERAL, (match) => (/^\d/.test(match) ? match : blank(match))));
}
