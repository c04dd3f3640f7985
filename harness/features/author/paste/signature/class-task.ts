import { UserError } from "../../../../problem/model/diagnostic.ts";
import { nameKey } from "../../../../problem/model/problem.ts";
import type { Written } from "../../../../problem/spec/pasted/literal.ts";
import { type Example, outputOf } from "../examples/example.ts";
import type { Clues } from "./clues.ts";
import { completeType, declaredType, holdsCharacters, toParam } from "./complete-type.ts";
import { isNumber, type PastedTask, type Signature } from "./pasted-task.ts";
import { type Declaration, declarationsInWords } from "./stub.ts";
import { isUntyped, isVoid, typeFromText } from "./type-names.ts";

interface Call {
  name: string;
  values: Written[];
}

const isName = (value: Written | undefined): value is string =>
  typeof value === "string" && /^[A-Za-z_]\w*$/.test(value);

/** The class that an example starts by making, if it is a list of calls. */
function classNameOf({ inputs, output }: Example): string | undefined {
  const [names, values, ...others] = inputs.map(({ value }) => value);
  const name = Array.isArray(names) ? names[0] : undefined;
  const hasCalls = Array.isArray(output) && output[0] === null && (values === undefined || Array.isArray(values));
  return isName(name) && /^[A-Z]/.test(name) && hasCalls && others.length === 0 ? name : undefined;
}

function misfit(number: number, what: string): UserError {
  const help = 'write the names and then the arguments, as in ["Stack","push"] [[],[1]], with one output for each call';
  return new UserError({ message: `example ${number} ${what}`, help });
}

/** Two arrays, of names and of arguments; or one, in which arguments follow each name. */
function callsIn({ inputs, number }: Example, declarations: Declaration[]): Call[] {
  const [names = [], lists] = inputs.map(({ value }) => (Array.isArray(value) ? value : []));
  if (lists) {
    if (lists.length !== names.length || !names.every(isName))
      throw misfit(number, "does not have one list of arguments for each call");
    return names.map((name, at) => ({ name, values: [lists[at] ?? []].flat() }));
  }
  const calls: Call[] = [];
  for (const item of names) {
    const last = calls.at(-1);
    const wanted = declarations.find(({ name }) => name === last?.name)?.params.length ?? 0;
    const isMethod = declarations.length === 0 || declarations.some(({ name }) => name === item);
    if (isName(item) && (!last || (isMethod && (last.values.length > 0 || wanted === 0))))
      calls.push({ name: item, values: [] });
    else last?.values.push(item);
  }
  return calls.map(({ name, values }) => ({ name, values: values.length === 1 ? values.flat() : values }));
}

/** A tree or list that is the only argument is sometimes written without the brackets of the argument list. */
function fitted(values: Written[], declaration: Declaration | undefined): Written[] {
  const types = declaration?.params.map(({ type }) => typeFromText(declaration.language, type ?? "")) ?? [];
  if (types.length === 1 && types[0]?.items && !Array.isArray(values[0])) return [values];
  if (values.length === 1 && values[0] === null && types.length === 0) return [];
  return values.map((value, at) =>
    isNumber(types[at]) && typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value,
  );
}

function toSignature(
  name: string,
  declaration: Declaration | undefined,
  rows: Written[][],
  results: Written[],
  text: string,
): Signature {
  const count = rows[0]?.length ?? declaration?.params.length ?? 0;
  const params = Array.from({ length: count }, (_, at) => {
    const { name: paramName = `arg${at + 1}`, type } = declaration?.params[at] ?? {};
    const samples = rows.map((row) => row[at] ?? null);
    return toParam(
      [paramName],
      completeType(declaration && declaredType(declaration, type), samples, holdsCharacters(paramName, text)),
      samples,
    );
  });
  const written = declaration?.isConstructor ? "void" : declaration?.returns;
  const givesValue =
    written === undefined || isUntyped(written) ? results.some((result) => result !== null) : !isVoid(written);
  return {
    name,
    params,
    returns: givesValue
      ? completeType(declaration && declaredType(declaration, written), results, () => false)
      : undefined,
  };
}

export function classTask(examples: Example[], clues: Clues): PastedTask | undefined {
  const className = classNameOf(examples[0] as Example);
  if (!className) return undefined;
  const called = examples.flatMap(({ inputs }) => [inputs[0]?.value ?? []].flat()).filter(isName);
  // A stub in Rust has `to_json` for `toJSON`.
  const asCalled = (name: string): string =>
    called.includes(name) ? name : (called.find((other) => nameKey(other) === nameKey(name)) ?? name);
  const coded = clues.declarations
    .filter(({ owner }) => owner === className || clues.declarations.every((other) => other.owner !== className))
    .map((known) => ({ ...known, name: asCalled(known.name) }));
  const isReadable = ({ language, params, returns }: Declaration): boolean =>
    [returns, ...params.map(({ type }) => type)].every((type) => !type || isVoid(type) || typeFromText(language, type));
  const worded = declarationsInWords(clues.sentences, className).filter(isReadable);
  const declarations = [...coded, ...worded].map((known) =>
    known.isConstructor ? { ...known, name: className } : known,
  );
  const declarationOf = (name: string): Declaration | undefined => {
    const found = declarations.filter((known) => known.name === name);
    return found.find(({ params }) => params.every(({ type }) => type !== undefined)) ?? found[0];
  };
  const scripts = examples.map((example) => {
    const calls = callsIn(example, declarations);
    const output = outputOf(example);
    if (!Array.isArray(output) || output.length !== calls.length)
      throw misfit(example.number, "does not have one output for each call");
    return calls.map(({ name, values }, at) => ({
      name,
      values: fitted(values, declarationOf(name)),
      result: output[at] ?? null,
    }));
  });
  const made = scripts.flat();
  // A method that no example calls counts if the statement names it; otherwise it is a solution's own helper.
  const isListed = ({ name, returns }: Declaration): boolean =>
    coded.length > 0 ? coded.some((known) => known.name === name) : returns !== undefined;
  const unused = worded.filter(isListed);
  const [main, ...methods] = [...new Set([className, ...[...made, ...unused].map(({ name }) => name)])].map((name) => {
    const calls = made.filter((call) => call.name === name);
    return toSignature(
      name,
      declarationOf(name),
      calls.map(({ values }) => values),
      calls.map(({ result }) => result),
      clues.text,
    );
  });
  return {
    main: main as Signature,
    methods,
    cases: scripts.map((calls, index) => ({
      input: { calls: calls.map(({ name, values }) => [name, ...values]) },
      output: calls.map(({ result }) => result),
      explanation: examples[index]?.explanation ?? "",
    })),
    notes:
      coded.length > 0
        ? []
        : ["there is no stub, so the methods and their types come from the statement and the examples"],
  };
}
