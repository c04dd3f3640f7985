import { decodeBytes } from "../../problem/model/bytes.ts";
import { clip, plural } from "../../problem/model/text.ts";

type Speaker = "solution" | "interactor";

const [FIRST_LINES, LAST_LINES] = [6, 14];
const LINE_LENGTH = 200;
/** As in a Kattis package's `.interaction` files. */
const MARKS: Record<Speaker, string> = { solution: ">", interactor: "<" };

/** Keeps the start and the end of a dialogue, however long it is. */
export interface Dialogue {
  add(from: Speaker, chunk: Buffer): void;
  lines(): string[];
  /** Whether the last thing that the solution wrote lacks its line end. */
  isMidLine(): boolean;
}

export function recordDialogue(): Dialogue {
  const kept: { from: Speaker; bytes: string }[] = [];
  const open: Partial<Record<Speaker, (typeof kept)[number] | undefined>> = {};
  let omitted = 0;
  const shown = ({ from, bytes }: (typeof kept)[number]): string =>
    `${MARKS[from]} ${clip(decodeBytes(Buffer.from(bytes, "latin1")).replace(/\r$/, ""), LINE_LENGTH)}`;
  return {
    add(from, chunk) {
      // One character a byte, since a chunk may end within a character.
      const parts = chunk.toString("latin1").split("\n");
      for (const [index, part] of parts.entries()) {
        const isLast = index === parts.length - 1;
        if (isLast && part === "") break;
        const line = open[from] ?? { from, bytes: "" };
        if (!open[from]) kept.push(line);
        if (line.bytes.length <= 4 * LINE_LENGTH) line.bytes += part;
        open[from] = isLast ? line : undefined;
      }
      omitted += kept.splice(FIRST_LINES, Math.max(0, kept.length - FIRST_LINES - LAST_LINES)).length;
    },
    lines: () =>
      kept.map(shown).toSpliced(FIRST_LINES, 0, ...(omitted > 0 ? [`… ${plural(omitted, "more line")}`] : [])),
    isMidLine: () => open.solution !== undefined,
  };
}
