import * as z from "zod/mini";
import type { Diagnostic, Place } from "../../../problem/model/diagnostic.ts";
import { suggestName, UserError } from "../../../problem/model/diagnostic.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import { MAX_SPEC_BYTES } from "../../../problem/model/size-limits.ts";
import { listWords } from "../../../problem/model/text.ts";
import { checkSchema } from "../../../problem/spec/check-schema.ts";
import { parseYaml } from "../../../problem/spec/data-file.ts";
import { text } from "../../../problem/spec/schema-parts.ts";
import { findLanguage, LANGUAGES } from "../../../runtime/languages/registry.ts";
import { readBounded, requireText } from "../../../runtime/store/text-file.ts";
import type { Assignment } from "../assignment.ts";
import type { FileDecisions } from "../intake/find-work.ts";
import { numberOf } from "../roster/cells.ts";
import type { Refuse } from "./late.ts";
import { TIME_HELP } from "./late.ts";
import { parseSpan } from "./span.ts";
import type { Time } from "./time.ts";
import { parseTime } from "./time.ts";

/** What the teacher has decided about one student. */
export interface Decision extends FileDecisions {
  /** The student, as the teacher wrote it. */
  who: string;
  place: Place;
  /** Whose row of the roster the submission belongs to, or `none`. */
  roster?: string | undefined;
  /** The other students of the roster whose work it is. */
  partners?: string[] | undefined;
  submitted?: Time | undefined;
  extension?: Time | number | undefined;
  adjust?: number | undefined;
  score?: number | undefined;
  comment?: string | undefined;
}

const optionalText = z.optional(text);
const entrySchema = z.strictObject({
  files: z.optional(z.record(z.string(), text)),
  language: optionalText,
  roster: optionalText,
  partners: z.optional(z.array(text)),
  submitted: optionalText,
  extension: optionalText,
  adjust: optionalText,
  score: optionalText,
  comment: z.optional(z.nullable(text)),
});
const schema = z.nullable(
  z.strictObject({
    format: z.optional(z.pipe(text, z.literal("1"))),
    students: z.optional(z.nullable(z.record(z.string(), z.nullable(entrySchema)))),
  }),
);

function decisionOf(
  entry: z.infer<typeof entrySchema>,
  { problems, deadline }: Assignment,
  refuse: Refuse,
): Omit<Decision, "who" | "place"> {
  const read = <T>(
    key: "submitted" | "extension" | "adjust" | "score" | "language",
    parse: (text: string) => T | undefined,
    help: string,
  ): T | undefined => {
    const written = entry[key];
    const value = written === undefined ? undefined : parse(written);
    if (written !== undefined && value === undefined) refuse([key], `\`${key}\` cannot be \`${written}\``, help);
    return value;
  };
  const points = (written: string): number | undefined => numberOf(written.replace(/^[−–]/, "-"));
  const files = Object.entries(entry.files ?? {}).map(([name, path]) => {
    const found = problems.find(({ id, alias = id }) => [id, alias].map(nameKey).includes(nameKey(name)));
    if (!found)
      refuse(
        ["files", name],
        `the assignment has no problem \`${name}\``,
        suggestName(
          name,
          problems.map(({ id }) => id),
          "problems",
        ),
      );
    return [found?.id ?? name, path.replace(/\\(?!x[0-9a-f]{2})/g, "/").replace(/^(\.\/)+/, "")];
  });
  const submitted = read("submitted", parseTime, TIME_HELP);
  const extension = read(
    "extension",
    (written) => parseSpan(written) ?? parseTime(written),
    `write a length such as 2d, or a new deadline; ${TIME_HELP}`,
  );
  for (const [key, time] of Object.entries({ submitted, extension }))
    if (deadline && deadline.due.offset === undefined && typeof time === "object" && time.offset !== undefined)
      refuse([key], "this time has a zone, and the assignment's `due` has none", "give both a zone, or neither");
  if (entry.score !== undefined && entry.adjust !== undefined)
    refuse(["adjust"], "`score` sets the mark, so there is nothing to adjust", "keep one of them");
  return {
    files: Object.fromEntries(files),
    language: read(
      "language",
      (name) => findLanguage(name)?.id,
      `write ${listWords(
        LANGUAGES.map(({ id }) => id),
        "or",
      )}`,
    ),
    roster: entry.roster,
    partners: entry.partners,
    submitted,
    extension,
    adjust: read("adjust", points, "write points to add or take off, as in +5 or -2.5"),
    score: read(
      "score",
      (written) => (written.startsWith("-") ? undefined : numberOf(written)),
      "write the mark in points, as in 85",
    ),
    comment: entry.comment?.trim(),
  };
}

/** kata only ever reads this file, which is how it outlasts any regrading. */
export function readDecisions(file: string, assignment: Assignment): Decision[] {
  const data = parseYaml(file, requireText(file, readBounded(file, { maxBytes: MAX_SPEC_BYTES })));
  const faults: Diagnostic[] = [];
  const decisions = Object.entries(checkSchema(schema, data)?.students ?? {}).map(([who, entry]) => ({
    who,
    place: data.place(["students", who], "key"),
    ...decisionOf(entry ?? {}, assignment, (path, message, help) => {
      faults.push({ message, place: data.place(["students", who, ...path], "key"), help });
    }),
  }));
  if (faults.length > 0) throw new UserError(...faults);
  return decisions;
}
