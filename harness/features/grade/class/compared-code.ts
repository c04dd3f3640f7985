import { nameKey } from "../../../problem/model/problem.ts";
import { applyEdits, blanking } from "../../../runtime/languages/edits.ts";
import type { Language } from "../../../runtime/languages/language.ts";
import { outlineOf } from "../../../runtime/languages/outline.ts";
import { languageOf } from "../../../runtime/languages/registry.ts";
import type { Part } from "../parts.ts";
import type { Kept } from "../results-folder.ts";
import type { Fingerprints } from "../similar/fingerprints.ts";
import { fingerprintsOf, sharedLines } from "../similar/fingerprints.ts";
import type { Likeness } from "../similar/likeness.ts";
import type { FullMarks, ReadStudent } from "../stored-marks.ts";

export interface ShownLikeness extends Likeness {
  /** For the first of each side, the lines that the other has too. */
  lines: number[][];
}

export const languageOfKept = ({ result }: Kept): Language => languageOf(result.solution) as Language;

/** A file that answers several problems is compared for each without the others' functions. No line moves. */
export async function comparedText(all: FullMarks["kept"], index: number, parts: Part[]): Promise<string> {
  const kept = all[index] as Kept;
  const nameAt = (place: number): string[] => {
    const task = parts[place]?.session.problem.task;
    return task && task.kind !== "text" && all[place]?.text === kept.text ? [nameKey(task.name)] : [];
  };
  const others = parts.flatMap((_, place) => nameAt(place)).filter((name) => name !== nameAt(index)[0]);
  if (others.length === 0) return kept.text;
  const { definitions } = await outlineOf(languageOfKept(kept), kept.text);
  const foreign = definitions.filter(({ name, kind }) => kind === "function" && others.includes(nameKey(name)));
  return applyEdits(
    kept.text,
    foreign.map(({ start, end }) => blanking(kept.text, start, end)),
  );
}

export async function withLines(
  likeness: Likeness,
  index: number,
  ignored: Set<number>,
  read: ReadStudent,
  parts: Part[],
): Promise<ShownLikeness> {
  const { left, right, model } = likeness;
  const printsOf = async (id = ""): Promise<Fingerprints> => {
    const { kept } = read(id);
    return fingerprintsOf(languageOfKept(kept[index] as Kept), await comparedText(kept, index, parts), true);
  };
  const other = await (model
    ? fingerprintsOf(languageOf(model.name) as Language, model.text, true)
    : printsOf(right[0]));
  return { ...likeness, lines: sharedLines(await printsOf(left[0]), other, model ? new Set() : ignored) };
}
