/** A replacement of part of a source file. It keeps the count of lines, so that errors name the author's own. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** Spaces in place of the text, so that no line or column moves. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

export function blanking(text: string, start: number, end: number): TextEdit {
  return { start, end, text: blank(text.slice(start, end)) };
}

export function insertion(at: number, text: string): TextEdit {
  return { start: at, end: at, text };
}

/** Edits that lie inside an earlier one are dropped. */
export function applyEdits(text: string, edits: TextEdit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || Number(a.end > a.start) - Number(b.end > b.start))) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
