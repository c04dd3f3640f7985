import { join } from "node:path";
import { SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { formatBytes } from "../../problem/model/quantity.ts";
import { MAX_SPEC_BYTES } from "../../problem/model/size-limits.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { languageNamed, languageOf } from "../../runtime/languages/registry.ts";
import { readBounded, requireText } from "../../runtime/store/text-file.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { openWorkspace, requireInside } from "../../runtime/workspace/workspace.ts";
import type { PasteRequest } from "./paste/paste.ts";
import { MAX_PASTE_BYTES, type PastedProblem, readPaste, tooLarge } from "./paste/paste.ts";
import { SCHEMA_LINE, writeProblem } from "./scaffold.ts";

export interface PasteOptions extends PasteRequest {
  root?: string | undefined;
}

export interface WrittenPaste extends PastedProblem {
  id: string;
  files: string[];
  hasReference: boolean;
}

/** The text of a file, or of a stream such as standard input. As UTF-16 it may have twice the bytes. */
export async function pastedText(source: string | AsyncIterable<Buffer>): Promise<string> {
  if (typeof source === "string") return requireText(source, readBounded(source, { maxBytes: 2 * MAX_PASTE_BYTES }));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > 2 * MAX_PASTE_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return requireText("standard input", Buffer.concat(chunks));
}

/** Writes the spec of a pasted problem, and a copy of its reference. After an error, nothing has been written. */
export async function problemFromPaste({ root, id, text, reference }: PasteOptions): Promise<WrittenPaste> {
  const workspace = openWorkspace(root);

  if (reference && (!languageOf(reference.name) || /[/\\]/.test(reference.name))) {
    throw new UserError({
      message: `the reference ${reference.name} is in no language that kata knows`,
      help: `name a file that ends in one of ${SOURCE_EXTENSIONS.join(" ")}`,
    });
  }
  const pasted = await readPaste({ id, text, reference });
  const spec = `${SCHEMA_LINE}\n${pasted.spec}`;
  if (Buffer.byteLength(spec) > MAX_SPEC_BYTES)
    throw new UserError({
      message: `the spec would be over ${formatBytes(MAX_SPEC_BYTES)}`,
      help: "leave the largest examples out of the paste",
    });
  parseSpec(id, `${id}.yaml`, spec);
  const isBundled = listProblems(workspace).some((entry) => nameKey(entry.id) === nameKey(id));
  const files = writeProblem(workspace, id, spec, reference ? [reference] : [], pasted.hooks);
  const notes = [...pasted.notes, ...(isBundled ? [`in this workspace it takes the place of kata's own ${id}`] : [])];
  return { ...pasted, notes, id, files, hasReference: reference !== undefined };
}

/** The same from the browser, where a reference has a language and no name, and no link may lead out of the workspace. */
export function problemFromForm({
  reference,
  ...options
}: Omit<PasteOptions, "reference"> & {
  reference?: { language: string; text: string } | undefined;
}): Promise<WrittenPaste> {
  const workspace = openWorkspace(options.root);
  for (const folder of ["problems", join("solutions", options.id)])
    requireInside(workspace, join(workspace.root, folder));
  const named = reference && {
    name: `reference${languageNamed(reference.language).extensions[0]}`,
    text: reference.text,
  };
  return problemFromPaste({ ...options, reference: named });
}
