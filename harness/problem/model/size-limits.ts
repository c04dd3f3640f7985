import { MEGABYTE } from "./quantity.ts";

/** Far above real use. docs/spec.md lists them. */
export const MAX_SPEC_BYTES: number = MEGABYTE;
export const MAX_YAML_CASE_FILE_BYTES: number = 4 * MEGABYTE;
/** In a larger case file, an error names the case but not its line. */
export const MAX_LOCATED_BYTES: number = MEGABYTE / 4;
export const MAX_CASE_FILE_BYTES: number = 64 * MEGABYTE;
export const MAX_NESTING = 40;
export const MAX_ALIASED_VALUES = 100_000;
/** Numbers, characters and nodes in one case. */
export const MAX_CASE_ELEMENTS = 10_000_000;
