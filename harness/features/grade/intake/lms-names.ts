export type Lms = "canvas" | "moodle";

/** Who a submission is to the LMS that it came from. */
export interface LmsIdentity {
  lms: Lms;
  /** Canvas's user id, or Moodle's participant number. */
  number: string;
  /** Canvas says this much, and not by how long. */
  isLate?: boolean | undefined;
  /** What the name of a file that goes back to Moodle begins with. */
  feedbackPrefix?: string | undefined;
}

/** What the name of one entry of a download says. */
export interface LmsName extends LmsIdentity {
  name: string;
  /** For a student who has no folder to be named after. */
  id: string;
  /** What the student called it. Empty for a folder that holds all of their files. */
  original: string;
  /** Canvas's file id, which rises with each upload. */
  upload?: number | undefined;
  isTyped: boolean;
}

const MOODLE = /^((.*?)_(\d+)_assignsubmission_([a-z]+))(?:_(.*))?$/s;
const CANVAS_FILE = /^(?:(\d+)_(.+)|((?:text|link)(?:-\d+)?\.html))$/s;

export function moodleName(entry: string, isFolder: boolean): LmsName | undefined {
  const [, id, name = "", number = "", plugin, original = ""] = MOODLE.exec(entry) ?? [];
  if (id === undefined) return undefined;
  const feedbackPrefix = isFolder && !original ? `${entry}/` : `${id}_`;
  return { lms: "moodle", id, name, number, original, feedbackPrefix, isTyped: plugin !== "file" };
}

/** A name may itself end in `_3`, as a group's does, so a reading whose number is on the roster comes first. */
export function canvasName(entry: string, isOnRoster: (number: string) => boolean): LmsName | undefined {
  const reading = (name: string, number: string, isLate: boolean, rest: string): LmsName[] => {
    const [, upload, file, typed] = CANVAS_FILE.exec(rest) ?? [];
    const original = file ?? typed;
    if (original === undefined) return [];
    const id = `${name}_${number}`;
    return [{ lms: "canvas", id, name, number, isLate, original, upload: Number(upload ?? 0), isTyped: !file }];
  };
  const [, late, anonymous, rest = ""] = /^((?:LATE|late)_)?anon_([A-Za-z\d]+)_(.+)$/s.exec(entry) ?? [];
  if (anonymous && anonymous.toLowerCase() !== "late") return reading("anon", anonymous, late !== undefined, rest)[0];
  const readings = [...entry.matchAll(/_(?=(\d+)_)/g)].flatMap(({ index, 1: number = "" }) => {
    const lead = entry.slice(0, index);
    const name = lead.replace(/_(LATE|late)$/, "");
    return reading(name, number, name !== lead, entry.slice(index + number.length + 2));
  });
  return readings.find(({ number }) => isOnRoster(number)) ?? readings[0];
}
