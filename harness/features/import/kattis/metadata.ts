import { listWords } from "../../../problem/model/text.ts";
import { isRecord } from "../../../problem/model/value.ts";
import type { Spec } from "../../../problem/spec/schema.ts";
import { type FileTree, pathsIn, readText, refusal } from "../file-tree.ts";
import { domjudgeSetting } from "./domjudge.ts";
import { readSettings, type Settings, scalarText } from "./settings.ts";
import { unknownKeys } from "./unknown-keys.ts";
import { readValidation, type Validation } from "./validation.ts";

const VERSIONS = /^(legacy(-icpc)?|(2023-07|2025-09)(-draft)?)$/;
const DEFAULT_MEMORY_MB = 2048;

/** A package while it is being read. */
export interface Package {
  tree: FileTree;
  /** Of problem.yaml. */
  settings: Settings;
  validation: Validation;
  isLegacy: boolean;
  isScoring: boolean;
  isInteractive: boolean;
  notes: string[];
  /** Fills in the package's `{{constants}}`. */
  expand(text: string): string;
}

export function unsupported({ origin }: FileTree, what: string): Error {
  return refusal(origin, `kata cannot judge ${what}`, "it judges programs that read one input and write one output");
}

/** Throws for a kind of problem that kata cannot judge. */
export function openPackage(tree: FileTree): Package {
  const settings = readSettings(tree, ["problem.yaml"]);
  const version = settings.text("problem_format_version") ?? "legacy";
  if (!VERSIONS.test(version))
    throw refusal(tree.origin, `its format version is ${version}`, "kata reads legacy, 2023-07-draft and 2025-09");
  const validation = readValidation(tree, settings);
  const kinds = [...(settings.words("type") ?? []), ...validation.kinds];
  const strange = kinds.find((kind) => !["pass-fail", "scoring", "default", "custom", "interactive"].includes(kind));
  if (strange === "score") throw unsupported(tree, "problems whose output validator gives the score");
  if (strange) throw unsupported(tree, `${strange} problems`);
  if (pathsIn(tree, "include").length > 0)
    throw unsupported(tree, "problems that add files from include/ to each submission");
  if (pathsIn(tree, "static_validator").length > 0)
    throw unsupported(tree, "problems with a static validator, which reads the submission's source");
  const constants = settings.section("constants");
  const expand = (text: string): string =>
    text.replace(/\{\{(\w+)(?:\.(\w+))?\}\}/g, (whole, name, form = "value") => {
      const constant = constants.raw(name);
      return scalarText(constant) ?? constants.section(name).text(form) ?? whole;
    });
  const notes = tree.has("problem.yaml") ? [] : ["there is no problem.yaml, so the format's defaults apply"];
  const unknown = unknownKeys(settings);
  if (unknown.length > 0)
    notes.push(`ignored in problem.yaml, as no version of the format has it: ${listWords(unknown)}`);
  return {
    tree,
    settings,
    validation,
    isLegacy: version.startsWith("legacy"),
    isScoring: kinds.includes("scoring"),
    isInteractive: kinds.includes("interactive"),
    notes,
    expand,
  };
}

/** People and sources come as text, as maps with a `name`, as lists of either, and as maps of those by role. */
function namesIn(value: unknown): string | undefined {
  if (Array.isArray(value)) return value.flatMap((item) => namesIn(item) ?? []).join(", ") || undefined;
  const text = scalarText(value);
  if (text !== undefined || !isRecord(value)) return text || undefined;
  if ("name" in value) return [namesIn(value.name), namesIn(value.url)].filter(Boolean).join(", ");
  return (
    Object.entries(value)
      .flatMap(([role, people]) => namesIn(people)?.replace(/^/, () => `${role}: `) ?? [])
      .join("; ") || undefined
  );
}

export function readCredit({
  settings,
  notes,
}: Package): Pick<Spec, "title" | "topics" | "credit" | "license" | "source"> {
  const names = settings.section("name");
  const owner = namesIn(settings.raw("rights_owner"));
  const joined = (parts: (string | undefined)[], separator: string): string | undefined =>
    parts.filter(Boolean).join(separator) || undefined;
  const license = settings.text("license") ?? "unknown";
  if (license === "unknown") notes.push("the package states no licence; ask its owner before you pass it on");
  return {
    title: scalarText(settings.raw("name")) ?? names.text("en") ?? names.text(names.keys[0] ?? ""),
    topics: settings.words("keywords"),
    credit: joined(
      [namesIn(settings.raw("credits")), namesIn(settings.raw("author")), owner && `rights owner: ${owner}`],
      "; ",
    ),
    license: license === "unknown" ? undefined : license,
    source: joined([namesIn(settings.raw("source")), settings.text("source_url")], ", "),
  };
}

/** The legacy format has no key for it, so contest systems keep it in files of their own. */
function statedSeconds({ tree, settings }: Package): number | undefined {
  const secondsIn = (text = ""): number | undefined => Number(/^\s*([\d.]+)/.exec(text)?.[1]) || undefined;
  return (
    settings.section("limits").number("time_limit") ??
    secondsIn(tree.has(".timelimit") ? readText(tree, ".timelimit") : undefined) ??
    secondsIn(domjudgeSetting(tree, "timelimit"))
  );
}

export function readLimits(source: Package, roomyOutput: string | undefined): Spec["limits"] {
  const limits = source.settings.section("limits");
  const [seconds, output] = [statedSeconds(source), limits.number("output")];
  if (seconds === undefined)
    source.notes.push("the package states no time limit, so kata's default applies; set `limits.time` to suit");
  return {
    time: seconds === undefined ? undefined : `${seconds}s`,
    memory: `${limits.number("memory") ?? DEFAULT_MEMORY_MB}MB`,
    output: output === undefined ? roomyOutput : `${output}MB`,
  };
}
