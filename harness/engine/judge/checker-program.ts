import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { decodeBytes } from "../../problem/model/bytes.ts";
import { ProblemError, UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import { clip, clipLines } from "../../problem/model/text.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import { openBox } from "../../runtime/process/box.ts";
import { PROCESS_ISOLATION } from "../../runtime/process/isolation.ts";
import type { PartyCommand } from "../../runtime/process/party.ts";
import type { Finished } from "../../runtime/process/run-to-end.ts";
import { runToEnd } from "../../runtime/process/run-to-end.ts";
import type { Difference } from "../checkers/difference.ts";
import { breachFault, crashFault } from "./outcome.ts";
import { launchOf, type Program, prepare } from "./prepare.ts";
import { readSolution, type Solution } from "./solution.ts";

const [ACCEPTED, WRONG_ANSWER] = [42, 43];
const LIMITS: Limits = { timeMs: 60_000, memoryBytes: 2048 * MEGABYTE, outputBytes: 64 * MEGABYTE };
const MESSAGE_FILES = ["teammessage.txt", "judgemessage.txt"];

type Role = "checker" | "interactor";

function roleIn({ isInteractive }: Problem): Role {
  return isInteractive ? "interactor" : "checker";
}

/** The texts of one case. */
export interface CheckerCase {
  name: string | undefined;
  input: string;
  answer: string;

  args: string[];
}

const sources = new WeakMap<Problem, Promise<Solution[]>>();
const programs = new WeakMap<Problem, Promise<Program[]>>();

/** Read once for each loaded problem, so that the session's digest is of the very code that runs. */
export function checkerSources(problem: Problem, log?: ReadLog): Promise<Solution[]> {
  const read = async (path: string): Promise<Solution> => {
    const file = resolve(dirname(problem.specFile), path);
    log?.note(file);
    if (existsSync(file)) return readSolution(problem, file, "program", log);
    throw new UserError({
      message: `the ${roleIn(problem)} ${path} does not exist`,
      place: { file: problem.specFile },
      help: "give its path from the spec's folder",
    });
  };
  const found = sources.get(problem) ?? Promise.all(problem.checker.map(read));
  sources.set(problem, found);
  return found;
}

/** They are trusted like the spec, so they are compiled and run without isolation. */
export function prepareCheckers(problem: Problem): Promise<Program[]> {
  const compile = async (solution: Solution): Promise<Program> => {
    const program = await prepare(problem.task, solution, { isolation: PROCESS_ISOLATION });
    if (program.kind === "ready") return program;
    if (program.kind === "skipped")
      throw new UserError({
        message: `the ${roleIn(problem)} of ${problem.id} cannot run: ${program.reason}`,
        help: program.help,
      });
    throw new ProblemError({
      message: `the ${roleIn(problem)} of ${problem.id} does not compile: ${program.fault.message}`,
      place: { file: solution.file, line: program.fault.line },
      help: `fix the ${roleIn(problem)}`,
    });
  };
  const preparing = programs.get(problem) ?? checkerSources(problem).then((found) => Promise.all(found.map(compile)));
  programs.set(problem, preparing);
  return preparing;
}

/** Undoes `decodeBytes`, so that a checker sees the bytes that were written. */
function bytesOf(text: string): Buffer {
  const parts = text.split(/([\udc80-\udcff])/u);
  return Buffer.concat(parts.map((part, index) => Buffer.from(part, index % 2 === 0 ? "utf8" : "latin1")));
}

/** The protocol lets a checker accept in part, or for now. Taking either for a pass would be a false verdict. */
function requireOutright({ file }: Solution, role: Role, feedback: string): undefined {
  const multiplier = join(feedback, "score_multiplier.txt");
  const isPartial = existsSync(multiplier) && Number(readFileSync(multiplier, "utf8")) !== 1;
  if (!isPartial && !existsSync(join(feedback, "nextpass.in"))) return undefined;
  throw new ProblemError({
    message: `the ${role} ${basename(file)} ${isPartial ? "gives part of a case's score" : "asks for another pass"}`,
    place: { file },
    help: "kata cannot judge that; make it accept or reject outright",
  });
}

type ValidatorEnding = Pick<Finished, "code" | "signal" | "breach" | "stderr">;

/** A checker or an interactor, ready to start on one case. */
interface Validator extends PartyCommand {
  /** Undefined if it accepted. Throws a `ProblemError` if it gave no verdict. */
  rejectionIn(ending: ValidatorEnding): Difference | undefined;
}

export function isAcceptance({ breach, code }: ValidatorEnding): boolean {
  return !breach && code === ACCEPTED;
}

export async function withValidator<T>(
  program: Program,
  role: Role,
  checked: CheckerCase,
  run: (validator: Validator) => Promise<T>,
): Promise<T> {
  const { mode, toolchain, isolation, files, solution } = program;
  const box = await openBox({ isolation, files, mounts: toolchain.mounts });
  try {
    const { folder, exchangeFolder } = box;
    const launch = launchOf(program, LIMITS, folder);
    const texts = (["input", "answer"] as const).map((part) => {
      const file = join(exchangeFolder, part);
      writeFileSync(file, bytesOf(checked[part]));
      return file;
    });
    const feedback = join(exchangeFolder, "feedback");
    mkdirSync(feedback);
    const argv = [...launch.fresh.argv, ...texts, feedback + sep, ...checked.args];
    const rejectionIn = (finished: ValidatorEnding): Difference | undefined => {
      const { breach, code } = finished;
      if (isAcceptance(finished)) return requireOutright(solution, role, feedback);
      const said = MESSAGE_FILES.map((name) => join(feedback, name))
        .filter((file) => existsSync(file))
        .map((file) => clipLines(decodeBytes(readFileSync(file).subarray(0, 8000)), 10))
        .filter(Boolean);
      if (!breach && code === WRONG_ANSWER)
        return { message: said.join("\n") || `the problem's ${role} rejects this answer`, diff: [] };
      const fault = breach
        ? breachFault(breach, LIMITS)
        : crashFault({ ending: finished, output: finished.stderr.tail() }, launch, mode, LIMITS);
      throw new ProblemError({
        message: `the ${role} ${basename(solution.file)} failed on ${checked.name ?? "a case"}: ${clip([fault.message, ...said].join("; "), 600)}`,
        place: { file: solution.file, line: fault.line },
        help: `whatever the output, the ${role} must exit with ${ACCEPTED} to accept it or ${WRONG_ANSWER} to reject it`,
      });
    };
    return await run({ box, command: { ...launch.fresh, argv }, limits: LIMITS, rejectionIn });
  } finally {
    await box.close();
  }
}

/** Undefined when every checker accepts the output. */
export async function askChecker(
  problem: Problem,
  checked: CheckerCase & { output: string },
): Promise<Difference | undefined> {
  for (const program of await prepareCheckers(problem)) {
    const difference = await withValidator(program, "checker", checked, async ({ box, command, limits, rejectionIn }) =>
      rejectionIn(await runToEnd(box, command, limits, bytesOf(checked.output))),
    );
    if (difference) return difference;
  }
  return undefined;
}
