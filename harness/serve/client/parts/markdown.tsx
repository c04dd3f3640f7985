import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChildren, VNode } from "preact";
import { h } from "preact";
import { useMemo } from "preact/hooks";
import { decodedEntities, withoutTags } from "../../../views/statement-html.ts";

/** The only tags that a statement's HTML may stand for. They take no attributes. */
const SCRIPTS = /<(su[pb])>([^<]*)<\/su[pb]>/;

function plain(source: string): ComponentChildren {
  const parts = source.split(SCRIPTS).map((part) => decodedEntities(withoutTags(part)));
  // The parts come in threes: text, a tag's name, and what is inside it.
  return parts.map((part, at) => (at % 3 === 0 ? part : at % 3 === 2 && h(parts[at - 1] ?? "", null, part)));
}

/** A tag, its text and its end are three tokens, which `plain` needs as one. */
function joinTags(tokens: MarkedToken[]): MarkedToken[] {
  const joined: MarkedToken[] = [];
  const isBare = (token: MarkedToken | undefined): boolean =>
    token?.type === "html" || (token?.type === "text" && !token.tokens);
  for (const token of tokens) {
    const raw = isBare(token) && isBare(joined.at(-1)) ? joined.pop()?.raw : undefined;
    joined.push(raw === undefined ? token : { type: "text", raw: raw + token.raw, text: "" });
  }
  return joined;
}

function table({ header, rows }: Tokens.Table): VNode {
  const row = (cells: Tokens.TableCell[], tag: string): VNode =>
    h("tr", null, ...cells.map(({ tokens }) => h(tag, null, nodes(tokens))));
  return h(
    "table",
    null,
    h("thead", null, row(header, "th")),
    h("tbody", null, ...rows.map((cells) => row(cells, "td"))),
  );
}

function node(token: MarkedToken): ComponentChildren {
  const inner = "tokens" in token && token.tokens ? nodes(token.tokens) : undefined;
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "paragraph":
      return <p>{inner}</p>;
    case "heading":
      return <h2>{inner}</h2>;
    case "strong":
    case "em":
    case "del":
    case "blockquote":
    case "br":
    case "hr":
      return h(token.type, null, inner);
    case "codespan":
      return <code>{token.text}</code>;
    case "code":
      return <pre>{token.text}</pre>;
    case "escape":
      return token.text;
    case "list":
      return h(
        token.ordered ? "ol" : "ul",
        { start: token.start || undefined },
        ...token.items.map(({ tokens }) => h("li", null, nodes(tokens))),
      );
    case "table":
      return table(token);
    case "link":
      return /^https?:\/\//i.test(token.href) ? (
        <a href={token.href} target="_blank" rel="noreferrer">
          {inner}
        </a>
      ) : (
        inner
      );
    case "image":
      return <span class="muted">[picture: {token.text || token.href}]</span>;
    default:
      return inner ?? plain(token.raw);
  }
}

function nodes(tokens: Token[]): ComponentChildren[] {
  return joinTags(tokens as MarkedToken[]).map(node);
}

/** Elements are built from the tokens, and no text is ever handed to the browser as markup. */
export function Markdown({ text }: { text: string }): VNode {
  return useMemo(() => <div class="prose">{nodes(Lexer.lex(text))}</div>, [text]);
}
