import { parse } from "csv-parse/sync";
import { decodeText } from "../../runtime/store/text-file.ts";

const DELIMITERS = [",", ";", "\t"];

/** A CSV file as a spreadsheet may have saved it. */
export interface Table {
  lines: string[][];
  /** The index of the line of headings. Those above it are a title or the like. */
  top: number;
  delimiter: string;
  /** It had a byte order mark, without which Excel misreads UTF-8. */
  hasBom: boolean;
}

export const isFilled = (cells: string[]): boolean => cells.some((cell) => cell.trim());

export function tableText(bytes: Buffer): string {
  return (decodeText(bytes) ?? new TextDecoder("windows-1252").decode(bytes)).replace(/^"?sep=.*\r?\n/, "");
}

/**
 * The file under the first delimiter with which `findTop` finds its headings. Otherwise the parser's complaint, if it had
 * one. Spaces before a cell are dropped if `trims`, or if the headings have them too.
 */
export function readTable(
  bytes: Buffer,
  findTop: (lines: string[][]) => number,
  trims: boolean,
): Table | string | undefined {
  const text = tableText(bytes);
  let cause: string | undefined;
  for (const delimiter of DELIMITERS) {
    try {
      const options = {
        delimiter,
        record_delimiter: ["\r\n", "\n", "\r"],
        relax_column_count: true,
        relax_quotes: true,
      };
      const trimmed: string[][] = parse(text, { ...options, ltrim: true });
      const top = findTop(trimmed);
      if (top < 0) continue;
      const exact: string[][] = trims ? trimmed : parse(text, options);
      const lines = exact[top]?.join() === trimmed[top]?.join() ? exact : trimmed;
      return { lines, top, delimiter, hasBom: bytes[0] === 0xef };
    } catch (error) {
      cause = (error as Error).message;
    }
  }
  return cause;
}
