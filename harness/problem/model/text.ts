/** In text, a byte that is not UTF-8 is the lone surrogate `RAW_BYTE_BASE + byte`. */
export const RAW_BYTE_BASE = 0xdc00;

/** Escapes everything that could steer a terminal or reorder text. Line feeds and tabs stay. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, (character) => {
      if (character === "\n" || character === "\t") return character;
      const code = character.charCodeAt(0);
      const byte = code >= RAW_BYTE_BASE + 0x80 && code <= RAW_BYTE_BASE + 0xff ? code - RAW_BYTE_BASE : code;
      return byte <= 0xff ? `\\x${byte.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
    });
}

/** `printable`, for names and table cells. */
export function printableLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1)}…`;
}

/** The first lines, each clipped, and a count of the rest. */
export function clipLines(text: string, count: number, width = 200): string {
  const lines = text.trimEnd().split("\n");
  const kept = lines.slice(0, count).map((line) => clip(line, width));
  if (lines.length > count) kept.push(`… ${plural(lines.length - count, "more line")}`);
  return kept.join("\n");
}

/** Not with `Intl`, whose first use costs a tenth of a short run. */
export function formatCount(count: number): string {
  return Number.isInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ",") : String(count);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `a, b and c`. */
export function listWords(words: readonly string[], conjunction = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** The first few of a list of any length, and a count of the rest. */
export function someOf(names: readonly string[], most = 4): string {
  return listWords(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names);
}

/** The blocks that have lines, with an empty line between them. */
export function joinBlocks(blocks: string[][]): string[] {
  return blocks.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

export function indented(lines: string[], margin = "  "): string[] {
  return lines.map((line) => line && margin + line);
}
