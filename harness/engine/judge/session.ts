import { existsSync } from "node:fs";
import type { Case, CaseFile } from "../../problem/model/case.ts";
import { decode } from "../../problem/model/codec.ts";
import { type Diagnostic, UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { generatesCases } from "../../problem/model/problem.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { findToolchain } from "../../runtime/languages/toolchain.ts";
import { PROCESS_ISOLATION } from "../../runtime/process/isolation.ts";
import { digest } from "../../runtime/store/cache.js";
import { cacheKey, rememberWithReads } from "../../runtime/store/remember.ts";
import { caseFolders, readCaseFiles } from "../../runtime/workspace/case-files.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { GeneratedPart } from "../cases/generation.ts";
import { openGeneration } from "../cases/generation.ts";
import type { Oracle } from "../cases/suite.ts";
import { joinSuite, type OnFault, writtenCases } from "../cases/suite.ts";
import type { CheckedCases } from "./answer-suite.ts";
import { withAnswers } from "./answer-suite.ts";
import { checkAnswer, lazyInput, THROWS, UNCHECKED } from "./assess.ts";
import { checkerSources } from "./checker-program.ts";
import { openReference, type Reference } from "./reference.ts";
import { answerOne, demandOn } from "./reference-demand.ts";
import type { Settings } from "./settings.ts";

/** One problem, open for judging any number of solutions. The suite is made once, and the reference shared. */
export interface Session {
  problem: Problem;
  settings: Settings;
  reference: Reference | undefined;
  suite(): Promise<Case[]>;
  /** The start of the suite: its examples and stored cases. Where answers may go unchecked, `firstCases` instead. */
  writtenCases(): Promise<Case[]>;
  /** The start of the suite, up to its large generated cases, which take most of the time to make or to read. */
  firstCases(): Promise<Case[]>;
  /** Resolves once no case is being made. */
  idle(): Promise<void>;
  /** Those of the suite, without waiting for the rest of it. */
  examples(): Promise<Case[]>;
  /** Changes with the spec, hooks, reference, checker, stored cases or seed. Files that hooks read are in `hookReads`. */
  digest(): string;
  /** Says so if the reference gives another output than the one written for this case. */
  contradiction(written: Case): Promise<Diagnostic | undefined>;
  close(): Promise<void>;
}

export interface SuiteOptions {
  /** Judge the cases of this folder or file, and no others. */
  casesFolder?: string | undefined;
  /** Collects bad cases instead of stopping at the first; nothing is then taken from the cache. */
  onFault?: OnFault | undefined;
  /** Check the answers of just those cases that another session does. */
  settled?: CheckedCases | undefined;
}

export async function openSession(
  workspace: Workspace,
  problem: Problem,
  settings: Settings,
  { casesFolder, onFault, settled }: SuiteOptions = {},
): Promise<Session> {
  if (casesFolder !== undefined && !existsSync(casesFolder))
    throw new UserError({
      message: `${casesFolder} is not a folder or a file`,
      help: "give --cases a case file, or a folder of them",
    });
  const reference = await openReference(problem, workspace.reads);
  const demand = demandOn(problem, onFault !== undefined);
  const programs = [...(reference ? [reference.solution] : []), ...(await checkerSources(problem, workspace.reads))];
  const authorship = digest(problem.digest, JSON.stringify(programs.map(({ source, helpers }) => [source, helpers])));
  const readFiles = (): CaseFile[] =>
    (casesFolder === undefined ? caseFolders(workspace, problem) : [casesFolder]).flatMap((folder) =>
      readCaseFiles(folder, workspace.reads),
    );
  const digestOf = (files: CaseFile[]): string =>
    digest(
      files
        .map(({ name, format, bytes, answer }) => digest(name, format, bytes, ...(answer ? [answer.bytes] : [])))
        .join(),
    );

  const contradiction = async (written: Case): Promise<Diagnostic | undefined> => {
    if (!reference || written.file === undefined || written.expected === THROWS) return undefined;
    const input = lazyInput(problem.task, written.payload);
    const answer = await answerOne(problem, reference, written, demand);
    if (answer === UNCHECKED) return undefined;
    const [own, theirs] = [decode(written.expected), decode(answer)];
    // The written output is judged as a solution's would be, so that any of several right answers will do.
    if (!(await checkAnswer(problem, written.name, input, own, theirs))) return undefined;
    const [stated, found] = [own, theirs].map((output) => showValue(output, 60));
    return {
      message: `${written.name} has the output ${stated}, but the reference ${problem.reference} gives ${found}`,
      place: (written.origin === "example" && problem.examples.find(({ name }) => name === written.name)?.locate()) || {
        file: written.file,
      },
      help: "one of the two is wrong; correct it",
    };
  };

  const cached = (kind: string, parts: string[], make: () => Promise<Case[]>): Promise<Case[]> =>
    onFault
      ? make()
      : rememberWithReads(
          cacheKey(kind, authorship, demand, JSON.stringify(settled ?? null), ...parts),
          problem.hookReads,
          make,
        );

  const referenceToolchain = async (): Promise<string> =>
    (reference && (await findToolchain(reference.solution.language, PROCESS_ISOLATION)).toolchain?.version) ?? "";
  const makeWritten = async (): Promise<Case[]> => {
    const files = readFiles();
    const toolchain = await referenceToolchain();
    return cached(
      "written",
      [
        toolchain,
        problem.specFile,
        casesFolder ?? "",
        digestOf(files),
        digest(files.map(({ file }) => file).join("\n")),
      ],
      async () => {
        const examples = casesFolder === undefined ? problem.examples : [];
        const cases = await withAnswers(problem, reference, { demand, settled }, (oracle) =>
          writtenCases(problem, examples, files, oracle, onFault),
        );
        // Stored cases can be many and large, so they are put to the reference only when a solution disagrees with one.
        for (const example of cases.filter(({ origin }) => origin === "example")) {
          const fault = await contradiction(example);
          if (fault && !onFault) throw new UserError(fault);
          if (fault) onFault?.(fault);
        }
        return cases;
      },
    );
  };
  const making = new Map<() => Promise<Case[]>, Promise<Case[]>>();
  const once = (make: () => Promise<Case[]>): Promise<Case[]> => {
    if (!making.has(make)) making.set(make, make());
    return making.get(make) as Promise<Case[]>;
  };

  const generation = openGeneration(problem, settings.seed, onFault);
  // How far a slow reference gets is decided over all the cases at once.
  const isInParts = reference !== undefined && demand === "complete" && !settled;
  const generatedPart = async (part: GeneratedPart): Promise<Case[]> =>
    generatesCases(problem) && casesFolder === undefined
      ? cached(`generated-${part}`, [await referenceToolchain(), settings.seed], () =>
          withAnswers(problem, reference, { demand, settled }, (oracle) => generation(part, oracle as Oracle)),
        )
      : [];
  const makeEarly = (): Promise<Case[]> => generatedPart(isInParts ? "small" : "all");
  const makeFirst = async (): Promise<Case[]> => {
    const first = joinSuite(await once(makeWritten), await once(makeEarly));
    return first.length > 0 ? first : once(makeSuite);
  };

  const makeSuite = async (): Promise<Case[]> => {
    const written = await once(makeWritten);
    const generated = [...(await once(makeEarly)), ...(isInParts ? await generatedPart("large") : [])];
    if (written.length + generated.length > 0) return joinSuite(written, generated);
    const help =
      casesFolder === undefined
        ? `add \`examples\` or a \`reference\` to the spec, or files to cases/${problem.id}/`
        : "case files end in .yaml, .json, .jsonl or .in";
    throw new UserError({
      message: `there are no cases ${casesFolder === undefined ? `for ${problem.id}` : `in ${casesFolder}`}`,
      help,
    });
  };

  return {
    problem,
    settings,
    reference,
    contradiction,
    digest: () => digest(authorship, digestOf(readFiles()), settings.seed),
    examples: async () => (await once(makeWritten)).filter(({ origin }) => origin === "example"),
    writtenCases: async () => (isInParts ? joinSuite(await once(makeWritten), []) : once(makeFirst)),
    firstCases: () => once(makeFirst),
    suite: () => once(makeSuite),
    async idle() {
      // One part may ask for the next, which this then meets too.
      for (const part of making.values()) await part.catch(() => {});
    },
    async close() {
      await reference?.close();
    },
  };
}
