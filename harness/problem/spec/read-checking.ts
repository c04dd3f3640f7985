import { UserError } from "../model/diagnostic.ts";
import type { Checking, MatchRule, Problem } from "../model/problem.ts";
import type { Task } from "../model/task.ts";
import type { DataFile, Path } from "./data-file.ts";
import type { Spec } from "./schema.ts";

const TEXT_ONLY = ["ignoreCase", "exactSpace"] as const;
const ORDERED_ONLY = [...TEXT_ONLY, "absoluteTolerance", "relativeTolerance"] as const;

/** The keys that say how answers are checked. One that would have no effect is refused. */
export function readChecking(
  spec: Spec,
  task: Task,
  file: DataFile,
): Pick<Problem, keyof Checking | "checker" | "isInteractive" | "isLoose" | "overrides"> {
  const refuse = (path: Path, message: string, help: string): never => {
    throw new UserError({ message, help, place: file.place(path, "key") });
  };
  const textHelp = "remove it; a function or class problem can have a `check` hook instead";
  const isInteractive = spec.interactor !== undefined;
  if (isInteractive && task.kind !== "text")
    refuse(["interactor"], "`interactor` belongs to a text problem", `remove it, or the \`${task.kind}\``);
  const needless = (["checker", "compare", "reference"] as const).find(
    (key) => isInteractive && spec[key] !== undefined,
  );
  if (needless)
    refuse(
      [needless],
      `a problem with an \`interactor\` has no use for \`${needless}\``,
      "remove it; the interactor decides",
    );
  const checker = [spec.interactor ?? spec.checker ?? []].flat();
  if (checker.length > 0 && task.kind !== "text") refuse(["checker"], "`checker` belongs to a text problem", textHelp);

  if (spec.loose && task.kind === "text") refuse(["loose"], "`loose` belongs to a function or a class", "remove it");

  const readMatchRule = (written: NonNullable<Spec["compare"]>, path: Path): MatchRule => {
    if (checker.length > 0) refuse(path, "a problem with a `checker` has no use for `compare`", "remove one");
    if (typeof written === "string") return { order: written };
    const { order = "exact" } = written;
    const textual = TEXT_ONLY.find((key) => task.kind !== "text" && written[key]);
    if (textual) refuse([...path, textual], `\`${textual}\` belongs to a text problem`, textHelp);
    const ordered = ORDERED_ONLY.find((key) => order !== "exact" && written[key]);
    if (ordered) refuse([...path, ordered], `\`${ordered}\` cannot be combined with \`order: ${order}\``, "remove one");
    return { ...written, order };
  };
  const read = ({ compare, checkerArgs }: Pick<Spec, keyof Checking>, path: Path, fallback: Checking): Checking => {
    if (checkerArgs && checker.length === 0)
      refuse([...path, "checkerArgs"], "`checkerArgs` needs a `checker`", "name the program, or remove the key");
    return {
      compare: compare === undefined ? fallback.compare : readMatchRule(compare, [...path, "compare"]),
      checkerArgs: checkerArgs ?? fallback.checkerArgs,
    };
  };

  const general = read(spec, [], { compare: { order: "exact" }, checkerArgs: [] });
  const overrides = Object.entries(spec.overrides ?? {})
    .map(([name, written]): [string, Checking] => [name, read(written, ["overrides", name], general)])
    .sort(([a], [b]) => b.length - a.length);
  return { ...general, checker, isInteractive, isLoose: spec.loose ?? false, overrides };
}
