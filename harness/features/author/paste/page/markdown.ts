import { raised } from "../../../../problem/spec/pasted/characters.ts";

const LATEX: Record<string, string> = {
  le: "<=",
  leq: "<=",
  leqslant: "<=",
  ge: ">=",
  geq: ">=",
  geqslant: ">=",
  lt: "<",
  gt: ">",
  ne: "!=",
  neq: "!=",
  times: "×",
  cdot: "*",
  ldots: "...",
  dots: "...",
  lvert: "|",
  rvert: "|",
  vert: "|",
  min: "min",
  max: "max",
  in: "in",
  left: "",
  right: "",
  quad: " ",
};

export const BULLET = /^\s*(?:[-*+•◦▪·]|\d{1,2}[.)])\s+(?![<>=])/;
const QUOTED = /("(?:[^"\\]|\\.){0,2000}"|(?<!\w)'[^']{1,12}'(?!\w))/;

function withoutLatex(text: string): string {
  return text
    .replace(/\\(?:text\w*|math\w+|operatorname)\{([^{}]*)\}/g, "$1")
    .replace(/\^\{([^{}]*)\}/g, (_, power: string) => raised(power))
    .replace(/_\{([^{}]*)\}/g, "_$1")
    .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, "(($1) / ($2))")
    .replace(/\\([a-z]+)/g, (whole, name: string) => (Object.hasOwn(LATEX, name) ? ` ${LATEX[name]} ` : whole))
    .replace(/(?<=\d)(\{,\}|\\,)(?=\d)/g, "")
    .replace(/\$|\\[(),;! ]/g, "");
}

function withoutEmphasis(text: string): string {
  return withoutLatex(text)
    .replace(/(?<=[\d)] ?)\*\*(?= ?\d)/g, "^")
    .replace(/\*\*|`|(?<!\w)__|__(?!\w)/g, "")
    .replace(/(?<![\w\\)\]])([*_])(?=[A-Za-z])([^*_]{1,200})(?<=\S)\1(?!\w)/g, "$2")
    .replace(/\\(?=[^\w\s])/g, "");
}

/** A line without its Markdown and LaTeX. What is in quotes is data, and stays. */
export function plainLine(line: string): string {
  const bare = line
    .replace(/^\s*(>\s?)+(?!=)/, "")
    .replace(/^\s*#{1,6}\s+/, "")
    .replace(BULLET, (mark) => (/\d/.test(mark) ? mark : ""))
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, "")
    .replace(/\[([^[\]]+)\]\((?:https?:|\/|#)[^()]*\)/g, "$1")
    .replace(/\\$/, "");
  return bare
    .split(QUOTED)
    .map((piece, index) => (index % 2 === 1 ? piece : withoutEmphasis(piece)))
    .join("")
    .trim();
}
