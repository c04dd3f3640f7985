export interface Token {
  kind: "number" | "word" | "quoted" | "symbol";
  /** Without quotes, or a number's commas. */
  text: string;
  /** Whether no space comes before it. */
  isJoined: boolean;
}

const RULES: [Token["kind"], RegExp][] = [
  ["quoted", /(?<!\w)'(?:'|[^']*)'(?!\w)|"[^"]*"/y],
  ["word", /(?:non|lower|upper|self)[- ](?=case|loop|de|in|neg|emp|over|zero)[a-z]+|[a-z_]\w*(?:'[st])?/iy],
  ["number", /[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?/iy],
  ["symbol", /[<>=!]==?|=<|\*\*|\.\.\.?|&&|'s\b|\S/y],
];

const SYNONYMS: Record<string, string> = {
  "=": "==",
  "===": "==",
  "!==": "!=",
  "=<": "<=",
  "**": "^",
  "×": "*",
  "·": "*",
  "⋅": "*",
  "∗": "*",
  "∣": "|",
  "∈": "in",
  "...": "..",
};

function spelling(kind: Token["kind"], source: string): string {
  if (kind === "quoted") return source.slice(1, -1);
  if (kind === "symbol") return SYNONYMS[source] ?? source;
  return source.replace(kind === "number" ? /[,_]/g : /[- ]/, "");
}

/** Inside `[0,104]` a comma parts two numbers, where in `1,104` it would not. */
export const spaceInPairs = (text: string): string => text.replace(/\[(-?\d+),(?=-?\d+\])/g, "[$1, ");

export function tokenize(sentence: string): Token[] {
  const text = spaceInPairs(sentence);
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const start = at;
    for (const [kind, pattern] of RULES) {
      pattern.lastIndex = at;
      const source = pattern.exec(text)?.[0];
      if (!source) continue;
      tokens.push({ kind, text: spelling(kind, source), isJoined: at > 0 && !/\s/.test(text.charAt(at - 1)) });
      at += source.length;
      break;
    }
    if (at === start) at++;
  }
  return tokens;
}
