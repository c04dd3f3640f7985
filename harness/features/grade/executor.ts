import { judge } from "../../engine/judge/judge.ts";
import type { Session } from "../../engine/judge/session.ts";
import { shortSearch } from "../../engine/search/short-search.ts";
import { messageOf, UserError } from "../../problem/model/diagnostic.ts";
import type { Reads } from "../../problem/model/read-log.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { ISOLATION_LEVELS, type IsolationLevel } from "../../problem/model/verdict.ts";
import type { SourceFile } from "../../runtime/languages/language.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { findToolchain } from "../../runtime/languages/toolchain.ts";
import type { Isolation } from "../../runtime/process/isolation.ts";
import type { Reveal } from "./assignment.ts";
import type { Diagnosis } from "./bugs/diagnose.ts";
import { diagnose } from "./bugs/diagnose.ts";
import { judgeConcealed } from "./conceal.ts";
import { hookData } from "./hook-data.ts";
import { NEUTRAL_STEM } from "./intake/read-source.ts";

/** All that the judge learns of a submission. */
export interface SubmittedFile {
  extension: string;
  text: string;
  helpers: SourceFile[];
  /** Whether a failure is looked into for the teacher, as it is in a class. */
  diagnoses: boolean;
  reveal: Reveal;
  search?: boolean | undefined;
  impliedImports?: boolean | undefined;
}

export interface Judged {
  result: SolutionResult;
  toolchain: string;
  hookData: Reads;
  /** It shows hidden cases whatever `reveal` says, so nothing that a student sees may be made from it. */
  diagnosis?: Diagnosis | undefined;
  error?: undefined;
}

/** The error is the judge's or the problem's, and may quote a hidden case. */
export type Judgement = Judged | { error: string };

/** Whatever judges the files of a class: this machine, or a queue's workers. */
export interface Executor {
  /** How many files it should be given at once. */
  capacity: number;
  /** The weakest that it uses. */
  isolation: IsolationLevel;
  /** `key` is the same for the same work. It rejects only when nothing more can be judged. */
  judge(session: Session, file: SubmittedFile, key: string): Promise<Judgement>;
  /** Whether an earlier result is as good as a new one. */
  accepts(earlier: Judged): Promise<boolean>;
  close(): Promise<void>;
}

export function isAsStrong(level: IsolationLevel, least: IsolationLevel): boolean {
  return ISOLATION_LEVELS.indexOf(level) <= ISOLATION_LEVELS.indexOf(least);
}

export function requireContainment({ level }: Isolation, asked: IsolationLevel | "auto"): void {
  if (level !== "process" || asked === "process") return;
  throw new UserError({
    message: "this machine offers only `process` isolation, under which a submission can read and change your files",
    help: "install bubblewrap or run as root in a container (`kata doctor` says what is lacking); if you trust every submission, give --isolation process",
  });
}

async function toolchainOf(file: string, isolation: Isolation): Promise<string> {
  const language = languageOf(file);
  return (language && (await findToolchain(language, isolation)).toolchain?.version) ?? "";
}

/** Never rejects, so that no submission can stop a class. */
export async function judgeSubmittedFile(
  session: Session,
  { extension, text, helpers, diagnoses, reveal, search: searches, impliedImports }: SubmittedFile,
): Promise<Judgement> {
  const name = NEUTRAL_STEM + extension;
  const language = languageOf(name);
  if (!language) return { error: `kata knows no language with the extension ${extension}` };
  const solution = { file: name, language, source: { name, text }, helpers, impliedImports };
  try {
    const search = searches ? shortSearch(session) : undefined;
    const { result, whole } = await (reveal === "all"
      ? judge(session, solution, { search }).then((all) => ({ result: all, whole: all }))
      : judgeConcealed(session, solution, search));
    const diagnosis = diagnoses ? await diagnose(session, solution, whole) : undefined;
    const toolchain = await toolchainOf(name, session.settings.isolation);
    return { result, diagnosis, toolchain, hookData: hookData(session.problem) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function localExecutor(isolation: Isolation, jobs: number): Executor {
  return {
    capacity: jobs,
    isolation: isolation.level,
    judge: judgeSubmittedFile,
    async accepts({ result, toolchain }) {
      // A worker may have had a toolchain that this machine lacks, and its result is better than none.
      const own = await toolchainOf(result.solution, isolation);
      return isAsStrong(result.isolation, isolation.level) && (own === "" || own === toolchain);
    },
    async close() {},
  };
}
