import { opaque, opaqueDescription, type Value } from "./value.ts";

/** The output of a case whose call has to throw. */
export const MUST_THROW: Value = opaque("an exception");

export function mustThrow(output: unknown): boolean {
  return opaqueDescription(output) === opaqueDescription(MUST_THROW);
}

/** The output of a case that nothing could give the answer to. A solution passes it by staying within the limits. */
export const UNKNOWN_OUTPUT: Value = opaque("not known");

export function isUnknownOutput(output: unknown): boolean {
  return opaqueDescription(output) === opaqueDescription(UNKNOWN_OUTPUT);
}

export type CaseOrigin = "example" | "stored" | "generated";

/**
 * A case of a suite. Its values are kept as JSON text, which is what drivers are sent and is a tenth the size of the
 * parsed lists; `types/payload.ts` and `codec.ts` read them back.
 */
export interface Case {
  name: string;
  origin: CaseOrigin;
  group: string;
  size: number;
  payload: string;
  expected: string;
  /** It was made from the case whose name it has, and need not be of that case's kind. */
  isDerived?: boolean | undefined;
  /** The family that made it. */
  family?: string | undefined;
  /** The file that gives its output, for a stored case that the reference was not asked about. */
  file?: string | undefined;
}

export interface CaseFile {
  /** Its path under the cases folder, without the extension. */
  name: string;
  file: string;
  format: "yaml" | "json" | "lines" | "text";
  bytes: Buffer;
  /** The `.out` or `.ans` file of a `.in` file. */
  answer?: { file: string; bytes: Buffer } | undefined;
}
