import { writtenCases } from "../../engine/cases/suite.ts";
import { judge } from "../../engine/judge/judge.ts";
import { openSession } from "../../engine/judge/session.ts";
import { DEFAULT_SEED } from "../../engine/judge/settings.ts";
import { messageOf } from "../../problem/model/diagnostic.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { ISOLATION_LEVELS, type IsolationLevel } from "../../problem/model/verdict.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { LANGUAGES } from "../../runtime/languages/registry.ts";
import { findToolchain } from "../../runtime/languages/toolchain.ts";
import { chooseIsolation, type Isolation, probeIsolation } from "../../runtime/process/isolation.ts";
import { readUsage } from "../../runtime/process/meter.ts";
import { cacheDirectory } from "../../runtime/store/cache.js";
import { cacheIsWritable } from "../../runtime/store/remember.ts";
import { problemFromText } from "../../runtime/workspace/problems.ts";

/** `absent` is something that kata can do without; `broken` is there but does not work. */
export interface Finding {
  subject: string;
  state: "working" | "absent" | "broken";
  detail: string;
  help?: string | undefined;
}

export type DoctorEvent =
  | { kind: "trying"; language: string }
  /** They come one part after another, in this order. */
  | { kind: "finding"; part: "languages" | "isolation" | "cache"; finding: Finding };

/** What every language's `selfTest` solves. */
const SUM_SPEC = `
function: sum
params: { a: int, b: int }
returns: int
stdin: [a b]
examples:
  - { input: { a: 2, b: 3 }, output: 5 }
  - { input: { a: -40, b: 1000 }, output: 960 }
`;

const PROTECTION = {
  sandbox: "solutions see none of your files, and no network",
  user: "solutions run as a user of their own",
  process: "limits only: a solution can do whatever you can",
};

async function runSelfTest(language: Language, isolation: Isolation): Promise<string | undefined> {
  const problem = problemFromText("sum", SUM_SPEC);
  const session = await openSession({ root: PACKAGE_ROOT }, problem, {
    seed: DEFAULT_SEED,
    isolation,
    sanitize: false,
  });
  const { name, text } = language.selfTest;
  // A cached build would say nothing of whether the compiler still works.
  const source = { name, text: text + "\n".repeat(1 + (Date.now() % 1000)) };
  try {
    const cases = await writtenCases(problem, problem.examples, [], undefined);
    const solution = { file: name, language, source, helpers: [], mode: "program" as const };
    const { verdict, failure } = await judge(session, solution, { cases, shrinkMs: 0 });
    return verdict === "accepted" ? undefined : `${verdict}: ${failure?.message}`;
  } catch (error) {
    return messageOf(error);
  } finally {
    await session.close();
  }
}

/** Looks for the toolchain anew, and judges a small program with it. */
export async function checkLanguage(language: Language, isolation: Isolation): Promise<Finding> {
  const subject = language.title;
  const { setting, install } = language.toolchain;
  const lookup = await findToolchain(language, isolation, true);
  if (!lookup.toolchain)
    return { subject, state: process.env[setting] ? "broken" : "absent", detail: lookup.reason, help: lookup.help };
  const found = `${lookup.toolchain.version}, ${lookup.toolchain.executable}`;
  const failure = await runSelfTest(language, isolation);
  if (failure === undefined) return { subject, state: "working", detail: found };
  const help = `${install}, or name another in ${setting}`;
  return { subject, state: "broken", detail: `${found}, failed a small program with ${failure}`, help };
}

function checkIsolation(inUse: Isolation): Promise<Finding[]> {
  return Promise.all(
    ISOLATION_LEVELS.map(async (subject): Promise<Finding> => {
      const found = await probeIsolation(subject);
      if (!found.level) return { subject, state: "absent", detail: found.reason, help: found.help };
      if (found.level === "process" && !readUsage(process.pid)) {
        const help = process.platform === "win32" ? "install kata again with its optional package koffi" : "install ps";
        return {
          subject,
          state: "working",
          detail: "time and memory cannot be read here, so their limits are loose",
          help,
        };
      }
      const isOld = found.level === "sandbox" && !found.tools.modern;
      return {
        subject,
        state: "working",
        detail: `${subject === inUse.level ? "in use; " : ""}${PROTECTION[subject]}`,
        help: isOld ? "this bubblewrap is too old to cap a solution's scratch folder: install 0.8 or later" : undefined,
      };
    }),
  );
}

function checkCache(): Finding {
  const folder = cacheDirectory();
  if (cacheIsWritable()) return { subject: "cache", state: "working", detail: `${folder}, which is safe to delete` };
  const help = "every run starts from nothing until it can be; KATA_CACHE_DIR names another folder";
  return { subject: "cache", state: "absent", detail: `${folder} cannot be written`, help };
}

/** Tries every language, every kind of isolation and the cache. `wanted` is the isolation to try the languages under. */
export async function checkMachine(
  wanted: IsolationLevel | "auto",
  onEvent?: (event: DoctorEvent) => void,
): Promise<Finding[]> {
  const isolation = await chooseIsolation(wanted);
  const findings: Finding[] = [];
  const add = (part: Extract<DoctorEvent, { kind: "finding" }>["part"], finding: Finding): void => {
    findings.push(finding);
    onEvent?.({ kind: "finding", part, finding });
  };
  for (const language of LANGUAGES) {
    onEvent?.({ kind: "trying", language: language.title });
    add("languages", await checkLanguage(language, isolation));
  }
  for (const finding of await checkIsolation(isolation)) add("isolation", finding);
  add("cache", checkCache());
  return findings;
}
