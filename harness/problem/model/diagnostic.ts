import { closest, distance } from "fastest-levenshtein";
import { listWords } from "./text.ts";

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line?: number | undefined;
  column?: number | undefined;
  /** The text of that line. */
  excerpt?: string | undefined;
}

export interface Diagnostic {
  message: string;
  place?: Place | undefined;
  /** The next step. */
  help?: string | undefined;
}

abstract class DiagnosedError extends Error {
  readonly diagnostics: Diagnostic[];

  constructor(...diagnostics: Diagnostic[]) {
    super(diagnostics.map(summarize).join("\n"));
    this.diagnostics = diagnostics;
  }
}

/** Bad usage, or a bad spec or case file. */
export class UserError extends DiagnosedError {
  override readonly name = "UserError";
}

/** The problem's own code failed: a hook or the reference. */
export class ProblemError extends DiagnosedError {
  override readonly name = "ProblemError";
}

export function diagnosticsOf(error: unknown): Diagnostic[] | undefined {
  return error instanceof DiagnosedError ? error.diagnostics : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Without the place and the help, for where there is room for one line. */
export function briefMessageOf(error: unknown): string {
  return diagnosticsOf(error)?.[0]?.message ?? messageOf(error);
}

function summarize({ message, place, help }: Diagnostic): string {
  const location = place ? `${place.file}${place.line ? `:${place.line}` : ""}: ` : "";
  return `${location}${message}${help ? ` (${help})` : ""}`;
}

/** Help for a name that is not among `known`: the likely one, or else all of them. */
export function suggestName(name: string, known: readonly string[], plural: string): string {
  if (known.length === 0) return `there are no ${plural}`;
  const nearest = closest(name, known);
  if (distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.min(3, name.length / 2)) {
    return `did you mean \`${nearest}\`?`;
  }
  return `the ${plural} are ${listWords(known.length > 40 ? [...known.slice(0, 40), "more"] : known)}`;
}
