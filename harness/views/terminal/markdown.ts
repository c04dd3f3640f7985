import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { indented, joinBlocks, printable } from "../../problem/model/text.ts";
import { decodedEntities, withoutTags } from "../statement-html.ts";
import type { Paint } from "./paint.ts";
import { alignColumns } from "./width.ts";
import { wrapText } from "./wrap.ts";

/** Where text is going. */
export interface Page {
  width: number;
  paint: Paint;
}

function inline(tokens: Token[], paint: Paint): string {
  const render = (token: MarkedToken): string => {
    const inner = "tokens" in token && token.tokens ? inline(token.tokens, paint) : undefined;
    switch (token.type) {
      case "strong":
        return paint.bold(inner);
      case "em":
        return paint.italic(inner);
      case "del":
        return paint.isColorSupported ? paint.strikethrough(inner) : token.raw;
      case "codespan":
        return paint.cyan(token.text);
      case "br":
        return "\n";
      case "escape":
        return token.text;
      case "html":
        return withoutTags(token.raw);
      case "link":
        return token.text === token.href ? token.href : `${inner} ${paint.dim(`(${token.href})`)}`;
      case "image":
        return paint.dim(`[picture: ${token.text || token.href}]`);
      default:
        return inner ?? decodedEntities(token.raw).replace(/\s*\n\s*/g, " ");
    }
  };
  return (tokens as MarkedToken[]).map(render).join("");
}

function list({ items, ordered, start }: Tokens.List, page: Page): string[] {
  return items.flatMap(({ tokens }, index) => {
    const marker = ordered ? `${Number(start) + index}. ` : "• ";
    const inner = { ...page, width: page.width - marker.length };
    const [first = "", ...rest] = tokens.flatMap((token) => block(token as MarkedToken, inner));
    return [marker + first, ...indented(rest, " ".repeat(marker.length))];
  });
}

function block(token: MarkedToken, page: Page): string[] {
  const { width, paint } = page;
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "heading":
      return wrapText(paint.bold(inline(token.tokens, paint)), width);
    case "code":
      return indented(token.text.split("\n"), "    ");
    case "hr":
      return [paint.dim("─".repeat(Math.max(1, Math.min(width, 40))))];
    case "blockquote":
      return blocks(token.tokens, { paint, width: width - 2 }).map((line) => `${paint.dim("│")} ${line}`);
    case "list":
      return list(token, page);
    case "table": {
      const cells = (row: Tokens.TableCell[]): string[] => row.map(({ tokens }) => inline(tokens, paint));
      return indented(alignColumns([cells(token.header).map(paint.bold), ...token.rows.map(cells)]));
    }
    case "html": {
      const text = decodedEntities(withoutTags(token.raw)).trim();
      return text ? wrapText(text, width) : [];
    }
    default:
      return wrapText(inline([token], paint), width);
  }
}

function blocks(tokens: Token[], page: Page): string[] {
  return joinBlocks(tokens.map((token) => block(token as MarkedToken, page)));
}

/** Markdown as lines for a terminal. The only control characters in them are our own colours. */
export function renderMarkdown(markdown: string, page: Page): string[] {
  return blocks(Lexer.lex(printable(markdown)), page);
}
