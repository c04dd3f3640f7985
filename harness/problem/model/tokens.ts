/** Only these six separate tokens; JavaScript's `\s` would also take in a no-break space. */
export const TOKEN = /[^ \t\n\v\f\r]+/g;

export const DECIMAL = /^[-+]?(\d+(?:\.\d*)?|\.\d+)([eE][-+]?\d+)?$/;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}
