import { UserError } from "../../../../problem/model/diagnostic.ts";
import { listWords, plural } from "../../../../problem/model/text.ts";
import type { Written } from "../../../../problem/spec/pasted/literal.ts";
import type { Example } from "../examples/example.ts";
import type { Clues } from "./clues.ts";
import { completeType, declaredType, holdsCharacters, toParam } from "./complete-type.ts";
import { namesNode, nodeOf, nodesByName } from "./nodes.ts";
import { hasNodes, type PastedParam } from "./pasted-task.ts";
import type { Declaration } from "./stub.ts";

/** The one that fits the examples best, and of equals the first. */
export function chooseStub(declarations: Declaration[], { inputs }: Example): Declaration | undefined {
  const likeness = ({ params, owner }: Declaration): number =>
    4 * Number(params.length === inputs.length) +
    2 * Number(params.every(({ name }) => inputs.some((input) => input.name === name))) +
    Number(owner === "Solution");
  return declarations
    .filter(({ isConstructor, params }) => !isConstructor && params.length > 0)
    .toSorted((a, b) => likeness(b) - likeness(a))[0];
}

function valuesInOrder({ inputs, number }: Example, names: string[]): Written[] {
  if (inputs.length !== names.length) {
    throw new UserError({
      message: `example ${number} has ${plural(inputs.length, "input")}, but the function takes ${listWords(names)}`,
      help: "give one value for each param; an input that the function is not passed needs a spec written by hand",
    });
  }
  const named = names.map((name) => inputs.find((input) => input.name === name));
  return (named.every((input) => input !== undefined) ? named : inputs).map(({ value }) => value);
}

/** Where the examples and the stub call a param differently, they are matched by position. */
function paramNames({ inputs }: Example, stub: Declaration | undefined, text: string): string[] {
  const measured = inputs.length === 1 ? /\b([A-Za-z]\w*)\.length\b/.exec(text)?.[1] : undefined;
  const written = inputs.map(({ name }, at) => name ?? stub?.params[at]?.name ?? measured ?? `arg${at + 1}`);
  const declared = stub?.params.map(({ name }) => name) ?? written;
  return declared.every((name) => written.includes(name)) || declared.length !== written.length ? declared : written;
}

export function functionParams(examples: Example[], stub: Declaration | undefined, clues: Clues): PastedParam[] {
  const names = paramNames(examples[0] as Example, stub, clues.text);
  const rows = examples.map((example) => valuesInOrder(example, names));
  const params: PastedParam[] = [];
  for (const [at, name] of names.entries()) {
    const samples = rows.map((row) => row[at] ?? null);
    const { name: called = name, type: text } = stub?.params[at] ?? {};
    const owner = params.find(({ type }) => hasNodes(type));
    const isNodeByWords = /^[pq]$/.test(name) && /\b(two (given )?nodes|nodes? p)\b/.test(clues.statement);
    const declared =
      (stub && declaredType(stub, text, clues.text)) ??
      nodesByName(name, samples, clues.statement) ??
      (isNodeByWords ? owner?.type : undefined);
    const type =
      owner && namesNode(declared, samples)
        ? nodeOf(owner, samples)
        : completeType(declared, samples, holdsCharacters(name, clues.text));
    if (called !== name) type.keys = { ...type.keys, called };
    params.push(toParam([name, called], type, samples));
  }
  return params;
}
