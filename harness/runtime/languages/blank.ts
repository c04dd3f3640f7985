/** Spaces in place of the text, so that no line or column moves. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}
