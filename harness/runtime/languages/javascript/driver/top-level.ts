import { describeError } from "./errors.ts";

/** What the guards round a file's top-level statements report to, for one loading of the file. */
export interface TopLevel {
  /** The values of the names that a declaration binds, or none if it fails. */
  declare(line: number, names: string[], evaluate: () => object): object;
  /** Whether none of the names was left without a value. */
  has(names: string[]): boolean;
  fail(line: number, error: unknown): void;
  /** The first failure, in words. */
  failure?: string;
  errors: Map<string, unknown>;
}

export function watchTopLevel(): TopLevel {
  const topLevel: TopLevel = {
    errors: new Map(),
    declare(line, names, evaluate) {
      try {
        return evaluate();
      } catch (error) {
        for (const name of names) topLevel.errors.set(name, error);
        topLevel.fail(line, error);
        return Object.create(null);
      }
    },
    has: (names) => topLevel.errors.size === 0 || !names.some((name) => topLevel.errors.has(name)),
    fail(line, error) {
      const { message } = describeError(error);
      topLevel.failure ??= `line ${line} failed while the file was loaded, with no input: ${message.split("\n")[0]}`;
    },
  };
  return topLevel;
}
