import { type Case, type CaseFile, type CaseOrigin, mustThrow } from "../../problem/model/case.ts";
import { encode } from "../../problem/model/codec.ts";
import { type Diagnostic, diagnosticsOf, UserError } from "../../problem/model/diagnostic.ts";
import type { Problem, WrittenCase } from "../../problem/model/problem.ts";
import { MAX_CASE_ELEMENTS } from "../../problem/model/size-limits.ts";
import { callsOf } from "../../problem/model/task.ts";
import { formatCount } from "../../problem/model/text.ts";
import type { Input } from "../../problem/model/value.ts";
import { countElements } from "../../problem/model/value.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { encodeInput } from "../../problem/types/payload.ts";
import { patienceFor } from "./family.ts";
import { groupOf, sizeOf } from "./measure.ts";
import { casesInFile, isVerbatim } from "./stored.ts";
import { describeViolation, validate } from "./validate.ts";

/** Gives the expected output of an encoded input, encoded. `name` is for its errors. */
export type Oracle = (payload: string, name: string) => Promise<string>;

/** Hears of a bad case, which is then left out. Without one, the first bad case is thrown. */
export type OnFault = (fault: Diagnostic) => void;

/** Above this many characters, a case is large. */
export const SMALL_PAYLOAD = 4096;

const HANDFUL_BYTES = 256 * 1024;
const CASES_PER_GUARD = 200;

export type Unanswered = Omit<Case, "expected">;

export function describeInput(problem: Problem, name: string, origin: CaseOrigin, input: Input): Unanswered {
  const payload = encodeInput(problem.task, input);
  const measure = (): Unanswered => ({
    name,
    origin,
    payload,
    group: groupOf(problem, input, name),
    size: sizeOf(problem, input),
  });
  return problem.size ? guarded(measure) : measure();
}

function throwingMethods({ task }: Problem, { input, output }: WrittenCase): string[] {
  if (task.kind !== "class" || !Array.isArray(output)) return [];
  return callsOf(input).flatMap(([name], index) => (mustThrow(output[index]) ? [String(name)] : []));
}

/** Checks a written case against the constraints. */
export function admitWritten(problem: Problem, written: WrittenCase, origin: CaseOrigin): Unanswered {
  const elements = problem.task.kind === "text" ? 0 : countElements(written.input);
  if (elements > MAX_CASE_ELEMENTS) {
    throw new UserError({
      message: `${written.name} has more than ${formatCount(MAX_CASE_ELEMENTS)} elements`,
      place: written.locate(),
      help: "make it smaller",
    });
  }
  const throwers = throwingMethods(problem, written);
  const unlisted = throwers.find((name) => !problem.mayThrow.includes(name));
  if (unlisted !== undefined) {
    throw new UserError({
      message: `${written.name} expects an exception from ${unlisted}, which the spec does not allow to throw`,
      place: written.locate(),
      help: `add ${unlisted} to \`mayThrow\``,
    });
  }
  // Input outside the constraints is the usual reason to throw.
  const violation =
    !mustThrow(written.output) &&
    throwers.length === 0 &&
    guarded(() => validate(problem, written.input), patienceFor(elements));
  if (!violation) return describeInput(problem, written.name, origin, written.input);
  throw new UserError({
    message: `${written.name} is outside the constraints of ${problem.id}: ${describeViolation(violation)}`,
    place: written.locate(),
    // A case that is neither an example nor stored was typed, by someone who may never see the spec.
    help:
      origin === "generated"
        ? `change the input; \`kata show ${problem.id}\` lists the constraints`
        : "correct the case, or widen the constraint in the spec",
  });
}

function attempt<T>(work: () => T[], onFault: OnFault | undefined): T[] {
  try {
    return work();
  } catch (error) {
    if (!onFault || !(error instanceof UserError)) throw error;
    for (const fault of diagnosticsOf(error) ?? []) onFault(fault);
    return [];
  }
}

/** Large files go alone, so that one at a time is held as parsed lists. Tiny ones share the cost of a guard. */
function handfulsOf(files: CaseFile[]): { sources: CaseFile[]; bytes: number }[] {
  const handfuls: { sources: CaseFile[]; bytes: number }[] = [];
  for (const source of files) {
    const [last, bytes] = [handfuls.at(-1), source.bytes.length];
    if (last && last.bytes + bytes <= HANDFUL_BYTES) {
      last.sources.push(source);
      last.bytes += bytes;
    } else handfuls.push({ sources: [source], bytes });
  }
  return handfuls;
}

/** Examples, and the cases of these files. `file` is set on those whose output was written down. */
export async function writtenCases(
  problem: Problem,
  examples: WrittenCase[],
  files: CaseFile[],
  oracle: Oracle | undefined,
  onFault?: OnFault,
): Promise<Case[]> {
  const admit = (read: () => WrittenCase, origin: CaseOrigin, file: string): (Unanswered & { expected?: string })[] =>
    attempt(() => {
      const written = read();
      const admitted = admitWritten(problem, written, origin);
      if (written.output !== undefined) return [{ ...admitted, expected: encode(written.output), file }];
      if (oracle) return [admitted];
      throw new UserError({
        message: `${written.name} has no output, and there is no reference to ask`,
        place: written.locate(),
        help: "give its output, or add `reference` to the spec",
      });
    }, onFault);
  const found = guarded(() => examples.flatMap((example) => admit(() => example, "example", problem.specFile)));
  for (const { sources, bytes } of handfulsOf(files)) {
    const readers = sources.flatMap((source) =>
      attempt(() => casesInFile(problem.task, source, isVerbatim(problem, source.name)), onFault).map((read) => ({
        read,
        file: source.answer?.file ?? source.file,
      })),
    );
    for (let start = 0; start < readers.length; start += CASES_PER_GUARD) {
      const batch = readers.slice(start, start + CASES_PER_GUARD);
      found.push(
        ...guarded(() => batch.flatMap(({ read, file }) => admit(read, "stored", file)), 1 + bytes / 2_000_000),
      );
    }
  }
  return Promise.all(
    found.map(async (known) => ({
      ...known,
      expected: known.expected ?? (await (oracle as Oracle)(known.payload, known.name)),
    })),
  );
}

/** Generated cases that repeat a written one are dropped, and every case gets a name of its own. */
export function joinSuite(written: Case[], generated: Case[]): Case[] {
  const payloads = new Set(written.map(({ payload }) => payload));
  const names = new Set<string>();
  return [...written, ...generated.filter(({ payload }) => !payloads.has(payload))].map((known) => {
    let name = known.name;
    for (let copy = 2; names.has(name); copy++) name = `${known.name}~${copy}`;
    names.add(name);
    return name === known.name ? known : { ...known, name };
  });
}
