import { isRecord } from "../../../problem/model/value.ts";
import type { FileTree } from "../file-tree.ts";
import { domjudgeSetting } from "./domjudge.ts";
import type { Settings } from "./settings.ts";

const KINDS = ["default", "custom", "interactive", "score"];

/** How the package as a whole asks to be checked. */
export interface Validation {
  /** Words such as `custom` and `interactive`. Empty where the package is silent. */
  kinds: string[];
  /** For every case. */
  flags: string[];
}

/** The flags that one settings file gives the output validator. A draft had them in a mapping, beside its name. */
export function validatorFlagsIn(settings: Settings): string[] | undefined {
  const key = settings.keys.includes("output_validator_args") ? "output_validator_args" : "output_validator_flags";
  const value = settings.raw(key);
  if (!isRecord(value) || !("flags" in value || "name" in value)) return settings.words(key);
  return settings.section(key).words("flags") ?? [];
}

/** The oldest packages have kinds and flags together under `validator`, and DOMjudge's have them outside problem.yaml. */
export function readValidation(tree: FileTree, settings: Settings): Validation {
  const oldest = settings.words("validator") ?? [];
  const comparer = domjudgeSetting(tree, "special_compare") ?? "compare";
  const runner = domjudgeSetting(tree, "special_run") ?? "run";
  return {
    kinds: [
      ...(settings.words("validation") ?? []),
      ...oldest.filter((word) => KINDS.includes(word)),
      ...(comparer === "compare" ? [] : ["custom"]),
      ...(runner === "run" ? [] : ["interactive"]),
    ],
    flags:
      settings.words("validator_flags") ??
      validatorFlagsIn(settings) ??
      domjudgeSetting(tree, "special_compare_args")?.split(/\s+/) ??
      oldest.filter((word) => !KINDS.includes(word)),
  };
}
