import type { Expression } from "../model/constraint.ts";
import { type Diagnostic, diagnosticsOf, suggestName, UserError } from "../model/diagnostic.ts";
import type { Group, Problem, WrittenCase } from "../model/problem.ts";
import { parseTarget, type Target } from "../model/target.ts";
import type { Task } from "../model/task.ts";
import { checkSchema } from "./check-schema.ts";
import { compileTask } from "./compile-task.ts";
import { expressionAt } from "./compile-type.ts";
import { type DataFile, parseYaml } from "./data-file.ts";
import { readCase } from "./read-case.ts";
import { readChecking } from "./read-checking.ts";
import { readLimits } from "./read-limits.ts";
import { type Spec, specSchema } from "./schema.ts";

/** What the spec's text alone says. The workspace adds the rest of a `Problem`. */
export type ParsedSpec = Omit<Problem, "hooks" | "hookReads" | "root" | "digest">;

/** With `onBadExample`, an example that cannot be read is reported there and left out. */
export function parseSpec(
  id: string,
  specFile: string,
  text: string,
  onBadExample?: (fault: Diagnostic) => void,
): ParsedSpec {
  const file = parseYaml(specFile, text);
  if (file.data === null) {
    throw new UserError({
      message: "the spec is empty",
      place: { file: specFile },
      help: "`kata new NAME` writes one to start from",
    });
  }
  const spec = checkSchema(specSchema, file);
  const task = compileTask(spec, file);
  const names = inputNames(task);
  const expression = (key: "size" | "referenceWhere"): Expression | undefined =>
    spec[key] === undefined ? undefined : expressionAt(file, [key], spec[key], names);
  return {
    id,
    specFile,
    title: spec.title ?? id,
    difficulty: spec.difficulty,
    topics: spec.topics ?? [],
    statement: spec.statement ?? "",
    hints: spec.hints ?? [],
    constraints: spec.constraints,
    editorial: spec.editorial,
    aliases: spec.aliases ?? [],
    target: spec.target && { time: readTarget(spec, "time", file), memory: readTarget(spec, "memory", file) },
    credit: spec.credit,
    license: spec.license,
    source: spec.source,
    approaches: spec.approaches ?? {},
    task,
    mayThrow: readMayThrow(spec, task, file),
    where: [spec.where ?? []]
      .flat()
      .map((source, index) =>
        expressionAt(file, Array.isArray(spec.where) ? ["where", index] : ["where"], source, names),
      ),
    size: expression("size"),
    ...readChecking(spec, task, file),
    ...readLimits(spec, file),
    groups: readGroups(spec, file, names),
    examples: readExamples(spec, task, file, onBadExample),
    reference: readReference(spec, file),
    referenceWhere: expression("referenceWhere"),
    generate: spec.generate ?? false,
    unresolved: spec.unresolved ?? [],
    expect: Object.fromEntries(Object.entries(spec.expect ?? {}).map(([name, verdicts]) => [name, [verdicts].flat()])),
  };
}

/** What `where`, `size` and `upTo` may name. */
function inputNames(task: Task): string[] {
  if (task.kind === "text") return ["stdin"];
  return task.kind === "function"
    ? task.params.map((param) => param.name)
    : ["calls", ...task.create.params.map((param) => param.name)];
}

function readMayThrow({ mayThrow = [] }: Spec, task: Task, file: DataFile): string[] {
  const methods = task.kind === "class" ? task.methods.map(({ name }) => name) : [];
  const unknown = mayThrow.findIndex((name) => !methods.includes(name));
  if (unknown < 0) return mayThrow;
  throw new UserError({
    message:
      task.kind === "class" ? `unknown method \`${mayThrow[unknown]}\`` : "`mayThrow` belongs to a class problem",
    place: file.place(["mayThrow", unknown]),
    help:
      task.kind === "class"
        ? suggestName(mayThrow[unknown] ?? "", methods, "methods")
        : "give a function's case `throws: true` instead",
  });
}

function readTarget({ target }: Spec, key: "time" | "memory", file: DataFile): Target | undefined {
  const written = target?.[key];
  const parsed = written === undefined ? undefined : parseTarget(written);
  if (written === undefined || parsed) return parsed;
  const help = "write it in n, the size of a case: 1, log n, n, n log n, n^2 or 2^n";
  throw new UserError({ message: `\`${written}\` is not a rate of growth`, place: file.place(["target", key]), help });
}

function readGroups({ groups = {} }: Spec, file: DataFile, params: string[]): Group[] {
  // An object lists the keys that look like numbers first, whatever the file's order.
  const written = Object.entries(groups)
    .map((entry) => ({ entry, ...file.place(["groups", entry[0]], "key") }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
    .map(({ entry }) => entry);
  const names = written.map(([name]) => name);
  const read = written.map(([name, { upTo = {}, ...group }], index): Group => {
    const unknown = Object.keys(upTo).find((key) => !params.includes(key));
    if (unknown !== undefined)
      throw new UserError({
        message: `unknown param \`${unknown}\``,
        place: file.place(["groups", name, "upTo", unknown], "key"),
        help: suggestName(unknown, params, "params"),
      });
    const earlier = names.slice(0, index);
    const unmet = group.needs?.find((needed) => !earlier.includes(needed));
    if (unmet === undefined) return { name, upTo, ...group };
    throw new UserError({
      message: `\`${unmet}\` is not a group before \`${name}\``,
      place: file.place(["groups", name, "needs"]),
      help: suggestName(unmet, earlier, "earlier groups"),
    });
  });
  return read.length > 0 ? read : [{ name: "all", points: 100, upTo: {} }];
}

function readExamples(
  { examples = [] }: Spec,
  task: Task,
  file: DataFile,
  onBadExample?: (fault: Diagnostic) => void,
): WrittenCase[] {
  return examples.flatMap((_, index) => {
    try {
      return [readCase(task, file, ["examples", index], `example-${index + 1}`)];
    } catch (error) {
      const faults = diagnosticsOf(error);
      if (!faults || !onBadExample) throw error;
      for (const fault of faults) onBadExample(fault);
      return [];
    }
  });
}

function readReference({ reference, referenceWhere }: Spec, file: DataFile): string | undefined {
  if (reference === undefined && referenceWhere !== undefined) {
    throw new UserError({
      message: "`referenceWhere` needs a `reference`",
      place: file.place(["referenceWhere"], "key"),
      help: "name the file, or remove the key",
    });
  }
  if (reference === undefined || /^[^/\\]+$/.test(reference)) return reference;
  throw new UserError({
    message: "`reference` is a file name, not a path",
    place: file.place(["reference"]),
    help: "put the file in solutions/<id>/ and give its name",
  });
}
