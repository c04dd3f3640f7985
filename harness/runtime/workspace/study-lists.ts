import { join } from "node:path";
import * as z from "zod/mini";
import { suggestName, UserError } from "../../problem/model/diagnostic.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { MAX_SPEC_BYTES } from "../../problem/model/size-limits.ts";
import { checkSchema } from "../../problem/spec/check-schema.ts";
import { parseYaml } from "../../problem/spec/data-file.ts";
import { text } from "../../problem/spec/schema-parts.ts";
import { readBounded, requireText } from "../store/text-file.ts";
import { knownAs } from "./problem-names.ts";
import { readSummaries } from "./summaries.ts";
import { listFolder, rootsOf, type Workspace } from "./workspace.ts";

/** Problems in the order in which to learn them. */
export interface StudyList {
  name: string;
  title: string;
  credit?: string | undefined;
  /** Problems are given by id. Each is in the first topic that names it. */
  topics: { name: string; problems: string[] }[];
  /** The entries that name no problem, or more than one. */
  missing: string[];
}

const LIST_FILE = /\.ya?ml$/i;

const schema = z.strictObject({
  format: z.optional(z.pipe(text, z.literal("1"))),
  title: z.optional(text),
  credit: z.optional(text),
  topics: z.array(z.strictObject({ name: text, problems: z.array(text) })),
});

/** The workspace's come first, and so replace bundled ones of the same name. */
function listFiles(workspace: Workspace): { name: string; file: string }[] {
  return rootsOf(workspace).flatMap((root) => {
    const folder = join(root, "problems", "lists");
    const names = listFolder(folder, (name) => LIST_FILE.test(name));
    return names.map((name) => ({ name: name.replace(LIST_FILE, ""), file: join(folder, name) }));
  });
}

export function studyListNames(workspace: Workspace): string[] {
  return [...new Set(listFiles(workspace).map(({ name }) => name))];
}

export function readStudyList(workspace: Workspace, asked: string): StudyList {
  const files = listFiles(workspace);
  const found = files.find(({ name }) => nameKey(name) === nameKey(asked));
  if (!found) {
    const names = studyListNames(workspace);
    throw new UserError({ message: `unknown list \`${asked}\``, help: suggestName(asked, names, "lists") });
  }
  const { name, file } = found;
  const written = checkSchema(
    schema,
    parseYaml(file, requireText(file, readBounded(file, { maxBytes: MAX_SPEC_BYTES }))),
  );
  const summaries = readSummaries(workspace);
  const ids = new Set(summaries.map(({ id }) => id));
  const [seen, missing] = [new Set<string>(), new Set<string>()];
  const resolve = (entry: string): string[] => {
    const [id, other] = ids.has(entry) ? [entry] : knownAs(summaries, entry).map((summary) => summary.id);
    if (id === undefined || other !== undefined) {
      missing.add(entry);
      return [];
    }
    if (seen.has(id)) return [];
    seen.add(id);
    return [id];
  };
  const topics = written.topics.map((topic) => ({ name: topic.name, problems: topic.problems.flatMap(resolve) }));
  return { name, title: written.title ?? name, credit: written.credit, topics, missing: [...missing] };
}
