import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import * as z from "zod/mini";
import { type Diagnostic, diagnosticsOf, UserError } from "../../problem/model/diagnostic.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { MAX_SPEC_BYTES } from "../../problem/model/size-limits.ts";
import { checkSchema } from "../../problem/spec/check-schema.ts";
import { parseYaml } from "../../problem/spec/data-file.ts";
import { amount, flag, text } from "../../problem/spec/schema-parts.ts";
import { decodeText, readBounded, requireText } from "../../runtime/store/text-file.ts";
import { findProblem } from "../../runtime/workspace/problems.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { isFolder } from "../../runtime/workspace/workspace.ts";
import type { Deadline, Refuse } from "./policy/late.ts";
import { DEADLINE_KEYS, readDeadline } from "./policy/late.ts";

export type Reveal = "examples" | "all";

export interface AssignedProblem {
  id: string;
  /** The alias or title that the assignment gives instead of the id. A file may be named after either. */
  alias?: string | undefined;
  /** Left out, the points of the problem's own groups. */
  points?: number | undefined;
  /** A glob. Left out, the file is named after the problem. */
  file?: string | undefined;
}

export interface Assignment {
  seed: string;
  reveal: Reveal;
  /** Whether the short search follows each suite. */
  search: boolean;
  /** Whether Python solutions get the names that LeetCode imports for them. */
  impliedImports: boolean;
  /** Whether undefined behaviour fails a case. Off unless asked for, so that earlier marks stand. */
  sanitize: boolean;
  deadline?: Deadline | undefined;
  problems: AssignedProblem[];
}

const schema = z.strictObject({
  format: z.optional(z.pipe(text, z.literal("1"))),
  seed: z.optional(text),
  reveal: z.optional(z.enum(["examples", "all"])),
  search: z.optional(flag),
  impliedImports: z.optional(flag),
  ...DEADLINE_KEYS,
  sanitize: z.optional(flag),
  problems: z.record(z.string(), z.nullable(z.strictObject({ points: z.optional(amount), file: z.optional(text) }))),
});

/** Tells an assignment from a spec, which commands take by its path too. */
export function isAssignmentFile(file: string): boolean {
  if (!/\.ya?ml$/i.test(file) || !existsSync(file) || isFolder(file)) return false;
  return (
    /(^|[{,] *)["']?problems["']? *:/m.test(decodeText(readBounded(file, { maxBytes: MAX_SPEC_BYTES })) ?? "") &&
    basename(dirname(resolve(file))) !== "problems"
  );
}

/** `givenSeed` replaces the file's, so that a seed can live in a CI secret. `spareSeed` is for a file that has none. */
export function readAssignment(file: string, workspace: Workspace, givenSeed?: string, spareSeed = ""): Assignment {
  const data = parseYaml(file, requireText(file, readBounded(file, { maxBytes: MAX_SPEC_BYTES })));
  const written = checkSchema(schema, data);
  const faults: Diagnostic[] = [];
  const refuse: Refuse = (path, message, help) => {
    faults.push({ message, place: data.place(path, "key"), help });
  };

  const seed = givenSeed ?? written.seed ?? spareSeed;
  if (!seed.trim()) {
    const help = "add `seed:` with any private text, or give --seed; anyone can make the cases of the default seed";
    refuse(["seed"], givenSeed === undefined ? "the assignment has no `seed`" : "--seed is empty", help);
  }
  const deadline = readDeadline(written, refuse);
  const entries = Object.entries(written.problems);
  if (entries.length === 0)
    refuse(["problems"], "the assignment has no problems", "list each as in `PROBLEM: { points: 60 }`");
  const problems: AssignedProblem[] = [];
  for (const [name, entry] of entries) {
    const path = ["problems", name];
    const glob = entry?.file?.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
    if (glob !== undefined && /^\s*$|^\/|(^|\/)\.\.(\/|$)/.test(glob))
      refuse([...path, "file"], "`file` must name something inside a submission", 'write a pattern such as "part1*"');
    try {
      const { id } = findProblem(workspace, name);
      if (problems.some((earlier) => earlier.id === id)) refuse(path, `${id} is listed twice`, "remove one of them");
      problems.push({ id, alias: nameKey(name) === nameKey(id) ? undefined : name, points: entry?.points, file: glob });
    } catch (error) {
      for (const { message, help } of diagnosticsOf(error) ?? []) refuse(path, message, help);
      if (!(error instanceof UserError)) throw error;
    }
  }
  if (faults.length > 0) throw new UserError(...faults);
  const { reveal = "examples", search = false, sanitize = false, impliedImports = true } = written;
  return { seed, reveal, search, sanitize, impliedImports, deadline, problems };
}
