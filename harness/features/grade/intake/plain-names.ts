import { posix } from "node:path";
import { languageOf } from "../../../runtime/languages/registry.ts";

/** What a browser, a file manager or Canvas puts before the extension of a second copy. */
const COPY_MARK = /(?:\s*\((\d{1,3})\)|-(\d{1,3})|(?:\s+-)?\s+copy(?:\s+(\d{1,3}))?)$/i;
const MAX_MARKS = 4;

/** The name less an extension that an editor added, as in `lis.py.txt`. A notebook is Python. */
function sourceName(path: string): string {
  const inner = path.replace(/\.\w+$/, "");
  if (languageOf(inner) && (/\.(txt|text)$/i.test(path) || languageOf(path) === languageOf(inner))) return inner;
  return path.replace(/\.ipynb$/i, ".py");
}

/** The name with ever fewer marks, and the number in its last mark. */
function unmarked(segment: string): { names: string[]; copy: number } {
  const joined = (stem: string, extensions: string): string => sourceName(sourceName(stem + extensions));
  // The mark can stand before either extension of `lis.py.txt`.
  const [, first = "", extensions = ""] = /^(.*?)((?:\.\w+)*)$/s.exec(segment.slice(0, 255)) ?? [];
  const names = [joined(first, extensions)];
  let [stem, copy] = [first, 0];
  for (let found = COPY_MARK.exec(stem); found?.index && names.length <= MAX_MARKS; found = COPY_MARK.exec(stem)) {
    copy ||= Number(found[1] ?? found[2] ?? found[3] ?? 1);
    stem = stem.slice(0, found.index);
    names.push(joined(stem, extensions));
  }
  return { names, copy };
}

/** What its author may first have called it, the path itself first: `part-1-2.py`, `part-1.py` and `part.py`. */
export function spellingsOf(path: string): string[] {
  const { names } = unmarked(posix.basename(path));
  return [...new Set([path, ...names.map((name) => posix.join(posix.dirname(path), name))])];
}

/** `lis.py` for `lis (1).py`, `lis-2.py` and `lis.py.txt`. */
export function plainPath(path: string): string {
  return spellingsOf(path).at(-1) ?? path;
}

/** Which copy it is, by the marks on its name and on its folders' names. */
export function copyNumber(path: string): number {
  return Math.max(...path.split("/").map((segment) => unmarked(segment).copy));
}

/** `week1_TwoSum` has `week`, `1`, `two` and `sum`. */
function wordsOf(name: string): string[] {
  const spaced = name.normalize("NFKC").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return spaced.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

/** Whether some run of whole words in `name` spells `phrase`, so that `Week 1: sums` has `week1` and `Week 10` has not. */
export function hasPhrase(name: string, phrase: string): boolean {
  const joined = (text: string): string[] => wordsOf(text).map((word) => word.replace(/^0+(?=\d)/, ""));
  const [words, wanted] = [joined(name).slice(0, 50), joined(phrase).join("")];
  return words.some((_, start) =>
    words.some((_last, end) => wanted && words.slice(start, end + 1).join("") === wanted),
  );
}
