import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decode, encode } from "../../problem/model/codec.ts";
import { messageOf, UserError } from "../../problem/model/diagnostic.ts";
import { printable } from "../../problem/model/text.ts";
import type { SourceFile } from "../../runtime/languages/language.ts";
import { digest } from "../../runtime/store/cache.js";
import type { Judged } from "./executor.ts";

const JUDGED_FORMAT = 2;
const MAX_NAME_BYTES = 250;

/** A result with the code that it is of, which the class's page needs after the download is gone. */
export interface Kept extends Judged {
  text: string;
  helpers: SourceFile[];
}

/** Everything in it is its owner's alone, and appears whole or not at all. */
export interface ResultsFolder {
  path: string;
  errorLog: string;
  keep(key: string, judged: Kept): void;
  writeFeedback(id: string, text: string): void;
  /** Text that may be too large to hold comes in pieces. */
  write(name: string, content: string | Uint8Array | Generator<string>): void;
  logError(text: string): void;
}

export const judgedFile = (key: string): string => join("judged", `${key}.json`);

/** A missing or damaged entry is one that was never judged. */
export function recallJudged(folder: string, key: string): Kept | undefined {
  try {
    const stored = decode<Kept & { format: number }>(readFileSync(join(folder, judgedFile(key)), "utf8"));
    return stored.format === JUDGED_FORMAT && Array.isArray(stored.result.groups) ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function feedbackName(id: string): string {
  return `${Buffer.byteLength(id) > MAX_NAME_BYTES ? `${[...id].slice(0, 40).join("")}-${digest(id)}` : id}.md`;
}

export function openResultsFolder(path: string): ResultsFolder {
  const writing = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      throw new UserError({
        message: `cannot write the results to ${path}: ${messageOf(error)}`,
        help: "make room, or name another folder with --out; what was judged so far is kept",
      });
    }
  };
  const write: ResultsFolder["write"] = (name, content) =>
    writing(() => {
      const draft = join(path, "judged", `${process.pid}.draft`);
      mkdirSync(dirname(join(path, name)), { recursive: true, mode: 0o700 });
      const isWhole = typeof content === "string" || content instanceof Uint8Array;
      writeFileSync(draft, isWhole ? content : "", { mode: 0o600 });
      for (const piece of isWhole ? [] : content) appendFileSync(draft, piece);
      renameSync(draft, join(path, name));
    });
  const errorLog = join(path, "errors.log");
  writing(() => {
    mkdirSync(dirname(path), { recursive: true });
    for (const name of ["judged", "feedback"]) mkdirSync(join(path, name), { recursive: true, mode: 0o700 });
    rmSync(errorLog, { force: true });
  });
  return {
    path,
    errorLog,
    keep: (key, judged) => write(judgedFile(key), encode({ format: JUDGED_FORMAT, ...judged })),
    writeFeedback: (id, text) => write(join("feedback", feedbackName(id)), text),
    write,
    logError: (text) => writing(() => appendFileSync(errorLog, `${printable(text)}\n`, { mode: 0o600 })),
  };
}
