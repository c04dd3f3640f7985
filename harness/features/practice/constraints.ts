import type { Expression, Range } from "../../problem/model/constraint.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { showValue } from "../../problem/model/show-value.ts";
import type { ParamList } from "../../problem/model/task.ts";
import { formatCount, listWords } from "../../problem/model/text.ts";
import type { ValueType } from "../../problem/model/value-type.ts";

const INDEX_NAMES = "ijklmn";

function boundText({ source }: Expression): string {
  const text = source.trim();
  const number = Number(text.replaceAll("_", ""));
  if (Number.isSafeInteger(number)) return formatCount(number);
  return text.replace(/\s*\*\*\s*/g, "^").replace(/^-\((\d+\^\d+)\)$/, "-$1");
}

function within(subject: string, range: Range | undefined): string[] {
  if (!range) return [];
  const [low, high] = [boundText(range.low), boundText(range.high)];
  return [low === high ? `${subject} = ${low}` : `${low} ≤ ${subject} ≤ ${high}`];
}

/** Runs of letters or digits are written as `a-z`, and every other character in quotes. */
function alphabetText(alphabet: string[]): string {
  const runs: string[][] = [];
  for (const character of alphabet.toSorted()) {
    const last = runs.at(-1);
    if (last && last.at(-1)?.codePointAt(0) === (character.codePointAt(0) ?? 0) - 1) last.push(character);
    else runs.push([character]);
  }
  const shown = (run: string[]): string[] => {
    if (run.length < 5) return run.map((character) => showValue(character));
    return [
      /^\w+$/.test(run.join(""))
        ? `${run[0]}-${run.at(-1)}`
        : `${showValue(run[0] ?? "")} to ${showValue(run.at(-1) ?? "")}`,
    ];
  };
  return listWords(runs.flatMap(shown));
}

/** `indexes` are the letters that are free to stand for positions in nested lists. */
function constraintsOn(subject: string, type: ValueType, indexes: string[]): string[] {
  const { items, alphabet, pattern, oneOf, equals, where } = type;
  const { collection } = type.definition;
  const hasNodes = collection?.unit === "nodes";
  const [index = "_", ...deeper] = indexes;
  const options = oneOf?.map((value) => showValue(value, 40));
  const condition = (source: string): string =>
    subject.includes(" ") ? `${source}, where it is ${subject}` : source.replace(/(?<![\w$.'"])it\b/g, () => subject);
  const facts = [
    equals && `${subject} = ${equals.source}`,
    options && `${subject} is ${listWords(options, "or")}`,
    alphabet && `${subject} ${collection ? "consists of" : "is one of"} ${alphabetText(alphabet)}`,
    pattern && `${subject} matches ${pattern.source}`,
    type.sorted && `${subject} is ${collection?.sortedName ?? "in non-decreasing order"}`,
    type.distinct && `the ${collection?.unit === "characters" ? "characters" : "values"} of ${subject} are distinct`,
    type.nullable && `${subject} may be null`,
    where && condition(where.source),
  ];
  return [
    ...within(subject, type.range),
    ...within(hasNodes ? `nodes in ${subject}` : `${subject}.length`, type.length),
    ...within(`the sum of ${subject}[${index}].length`, type.totalLength),
    ...(items ? constraintsOn(hasNodes ? `each value in ${subject}` : `${subject}[${index}]`, items, deeper) : []),
    ...(type.fields ?? []).flatMap(({ name, type: inner }) =>
      constraintsOn(/^\d/.test(name) ? `${subject}[${name}]` : `${subject}.${name}`, inner, indexes),
    ),
    ...facts.filter((fact) => typeof fact === "string"),
  ];
}

function paramConstraints({ params }: ParamList): string[] {
  const indexes = [...INDEX_NAMES].filter((letter) => !params.some(({ name }) => name === letter));
  return params.flatMap(({ name, type }) => constraintsOn(name, type, indexes));
}

/** What the spec promises about every input, a fact to a line. The text is the author's, and not yet printable. */
export function constraintLines({ task, where }: Pick<Problem, "task" | "where">): string[] {
  const conditions = where.map(({ source }) => source.trim().replace(/\s*\n\s*/g, " "));
  if (task.kind === "text") return conditions;
  if (task.kind === "function") {
    const budgets = (task.callbacks ?? []).map(({ name, budget }) => `calls of ${name} ≤ ${boundText(budget)}`);
    return [...paramConstraints(task), ...conditions, ...budgets];
  }
  return [
    ...paramConstraints(task.create),
    ...within("method calls", task.calls),
    ...task.methods.flatMap((method) => [
      ...paramConstraints(method).map((line) => `${method.name}: ${line}`),
      ...(method.when ? [`${method.name} is called only when ${method.when.source}`] : []),
    ]),
    ...conditions,
  ];
}
