import { UserError } from "../../../../problem/model/diagnostic.ts";
import { formatCount } from "../../../../problem/model/text.ts";
import { raised } from "../../../../problem/spec/pasted/characters.ts";

interface HtmlNode {
  nodeName: string;
  /** Of a text node. */
  value?: string;
  childNodes?: HtmlNode[];
}

const MAX_TAGS = 20_000;
const MAX_DEPTH = 200;
const HIDDEN = new Set(["script", "style", "title", "svg", "noscript", "template", "button", "nav", "annotation"]);
const BLOCKS = /^(p|div|ul|ol|section|article|blockquote|table|tr|details|summary|dl|dt|dd|hr)$/;
const NEVER_CLOSED = ["br", "hr", "img", "input", "meta", "link", "p", "li"];

export function isHtml(text: string): boolean {
  return /<\/(p|li|pre|div|code|sup|sub|strong|b|h\d)>|<br ?\/?>|&(lt|le|nbsp|quot);/i.test(text);
}

/** A paste mixes markup with `vector<int>` and `i<n`, which a browser would take for tags. */
function escapeStrays(text: string): string {
  const closed = [...text.matchAll(/<\/([\w-]+)>/g)].map(([, name = ""]) => name.toLowerCase());
  const tags = new Set([...closed, ...NEVER_CLOSED]);
  return text
    .replace(/&(?!#?\w{1,10};)/g, "&amp;")
    .replace(/<(?![!/])([\w-]*)(?=(\/?>|\s+\/>|\s+[\w:-]+\s*=)?)/g, (whole, name: string, end?: string) =>
      end && tags.has(name.toLowerCase()) ? whole : `&lt;${name}`,
    );
}

function textOf(node: HtmlNode, depth: number, within: { pre?: boolean; flow?: boolean }): string {
  if (node.value !== undefined) {
    const text = node.value;
    // People also break `Input:` and `Output:` over the lines of one paragraph; those labels are found again later.
    return within.flow && !within.pre ? text.replace(/\s+/g, (gap) => (gap.includes("\n") ? " " : gap)) : text;
  }
  const tag = node.nodeName;
  if (HIDDEN.has(tag)) return "";
  if (depth > MAX_DEPTH) throw new UserError({ message: "this HTML nests too deeply", help: "paste the page's text" });
  const inside = { pre: within.pre || tag === "pre", flow: within.flow || tag === "p" || tag === "li" };
  const inner = (node.childNodes ?? []).map((child) => textOf(child, depth + 1, inside)).join("");
  if (tag === "br") return "\n";
  if (tag === "sup") return raised(inner.trim());
  if (tag === "sub") return `_${inner.trim()}`;
  if (tag === "code") return inside.pre || /[`\n]/.test(inner) || !inner.trim() ? inner : `\`${inner}\``;
  if (tag === "pre") return `\n\`\`\`\n${inner}\n\`\`\`\n`;
  if (tag === "li") return `\n- ${inner.trim()}`;
  if (/^h\d$/.test(tag)) return `\n\n# ${inner.trim()}\n\n`;
  return BLOCKS.test(tag) ? `\n${inner}\n` : /^t[dh]$/.test(tag) ? `${inner} ` : inner;
}

/** Markdown from HTML. Text outside any element keeps its lines, since Markdown files often hold some HTML. */
export async function htmlToMarkdown(text: string): Promise<string> {
  if (text.split(/<[a-z]/i).length > MAX_TAGS) {
    const message = `this HTML has more than ${formatCount(MAX_TAGS)} tags`;
    throw new UserError({ message, help: "paste the problem alone, or the page's text" });
  }
  const { parseFragment } = await import("parse5");
  return textOf(parseFragment(escapeStrays(text)), 0, {});
}
