import { Document, visit } from "yaml";
import { printableLine } from "../../problem/model/text.ts";
import { SPEC_FORMAT, type Spec } from "../../problem/spec/schema.ts";

export type FileSet = Map<string, Buffer>;

/** A problem that has been read from another format and is yet to be written. */
export interface Draft {
  id: string;
  /** Every object has a `constructor`, which is not the key of that name. */
  spec: Omit<Spec, "constructor">;
  /** What goes into `cases/<id>/`, `solutions/<id>/` and `problems/<id>/`. */
  files: { cases: FileSet; solutions?: FileSet; problems?: FileSet };
  caseCount: number;
  /** What was missing, left out, or will be judged differently. */
  notes: string[];
}

/** Lower-case words with hyphens between, from any spelling. */
export function slugOf(name: string): string {
  const words = name.replace(/(\p{Ll}|\p{N})(\p{Lu})/gu, "$1 $2").replace(/['’]/g, "");
  return (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 80).replace(/-$/, "");
}

export function titleOf(name: string): string {
  return slugOf(name).replace(/(^|-)(.)/gu, (_, hyphen, letter) => (hyphen && " ") + letter.toUpperCase());
}

/** The notes head the spec, where they outlast the terminal. */
export function specText({ spec, notes }: Draft): string {
  const document = new Document({ format: SPEC_FORMAT, ...spec }, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list !== document.get("examples");
    },
    Scalar(_key, scalar) {
      // Only in quotes is every character sure to survive, and to be seen by an editor.
      if (typeof scalar.value === "string" && /^\s|(?!\n)[\p{C}\u2028\u2029]| \n/u.test(scalar.value))
        scalar.type = "QUOTE_DOUBLE";
    },
  });
  const header = notes.map((note) => `# Import note: ${printableLine(note)}\n`).join("");
  return header + document.toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true });
}
