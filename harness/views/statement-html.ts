/** Statements that were pasted or imported keep some HTML, which every view reads as text. */

const ENTITIES: Record<string, string> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&#39;": "'",
  "&nbsp;": " ",
  "&le;": "≤",
  "&ge;": "≥",
  "&times;": "×",
};

/** Other tags stay as they are, since `vector<int>` looks like one. */
export function withoutTags(html: string): string {
  return html
    .replace(/<!--.*?-->|<\/?(p|code|em|strong|pre)>|<\/su[pb]>/gis, "")
    .replace(/<sup>/gi, "^")
    .replace(/<sub>/gi, "_")
    .replace(/<br\s*\/?>/gi, "\n");
}

export function decodedEntities(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
}
