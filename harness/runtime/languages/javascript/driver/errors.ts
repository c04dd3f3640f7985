/** The solution does not offer what the problem asks for. */
export class SignatureError extends Error {}

/** Thrown in place of ending the process. */
export class ExitCall extends Error {
  readonly code: number;

  constructor(code: number) {
    super(`called process.exit(${code}) instead of returning`);
    this.code = code;
  }
}

export function describeError(error: unknown): { kind: string; message: string; trace: string } {
  if (error instanceof SignatureError) return { kind: "signature", message: error.message, trace: "" };
  try {
    const message =
      error instanceof ExitCall ? error.message : error instanceof Error ? String(error) : `threw ${String(error)}`;
    const stack = error instanceof Error ? String(error.stack) : "";
    return { kind: "runtime", message: message.slice(0, 2000), trace: stack.slice(-8000) };
  } catch {
    return { kind: "runtime", message: "threw a value that cannot be shown", trace: "" };
  }
}
