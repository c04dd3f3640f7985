import { IGNORED, type Written } from "../../../../problem/spec/pasted/literal.ts";
import { type Example, outputOf } from "../examples/example.ts";
import type { Clues } from "./clues.ts";
import { completeType, declaredType } from "./complete-type.ts";
import { chooseStub, functionParams } from "./function-params.ts";
import { asksForCopy, namesNode, nodeOf, nodesReturned } from "./nodes.ts";
import type { PastedCase, PastedParam, PastedTask, PastedType } from "./pasted-task.ts";
import { hasLength, hasNodes, isNumber, isRow, isText, samplesInside, typeInside } from "./pasted-task.ts";
import type { Declaration } from "./stub.ts";
import { isVoid } from "./type-names.ts";

/** What a call leaves to be judged. */
interface Outcome extends Pick<PastedTask, "result" | "keys"> {
  returns?: PastedType | undefined;
  outputs: Written[];
}

const IN_PLACE =
  /\bin.place\b|do not return anything|not be returned|\b(reorder|flatten|rotate|capture|fill) (the|all|each)\b/i;
const ABOUT_NODE_PARAMS =
  /\b(will|both|must) (both )?exist in\b|is the value of one of the nodes|is an? (node|reference to a node) (in|from|of)/i;
const ABOUT_COPIES =
  /\bnodes? (values? )?(is|are)\b.*\b(unique|index)\b|Node\.(random|val)|given node|\brandom\b.*\b(null|point)|self-loops|connected|adjacency|neighbou?rs/i;

function inPlace(
  examples: Example[],
  params: PastedParam[],
  stub: Declaration | undefined,
  statement: string,
): Outcome | undefined {
  const returnsValue = /(?<!not )\breturn(?! anything)\b/i.test(statement);
  if (stub?.returns === undefined ? !IN_PLACE.test(statement) || returnsValue : !isVoid(stub.returns)) return undefined;
  const collections = params.filter(({ type }) => type.items);
  const named = /modify (\w+)/.exec(stub?.comment ?? "")?.[1];
  const changed = collections.find(({ aliases }) => aliases.includes(named ?? "")) ?? collections[0];
  return changed && { result: changed.name, outputs: examples.map(outputOf) };
}

/** `Output: 2, nums = [1,2,_]`, or the two items alone where the stub returns their count. */
function withPrefix(examples: Example[], params: PastedParam[], declared: PastedType | undefined): Outcome | undefined {
  const lists = examples.map(({ changed, output }) => changed?.value ?? (isNumber(declared) ? output : undefined));
  const named = params.find(({ name }) => name === examples[0]?.changed?.name);
  const result = (named ?? params.find(({ type }) => isRow(type)))?.name;
  if (!result || !lists.every((list) => Array.isArray(list))) return undefined;
  const outputs = lists.map((list, at) => {
    const kept = list.filter((item) => item !== IGNORED);
    const count = examples[at]?.output;
    const returned = typeof count === "number" ? count : kept.length;
    return { returned, [result]: kept.slice(0, returned) };
  });
  return { returns: { type: "int" }, result, keys: { resultLength: "returned" }, outputs };
}

function returning(
  examples: Example[],
  params: PastedParam[],
  declared: PastedType | undefined,
  statement: string,
): Outcome {
  const outputs = examples.map(outputOf);
  const owner = params.find(({ type }) => hasNodes(type));
  const isNodeByWords = params.some(({ type }) => type.keys?.of) && !/\b(distance|number of|length)\b/.test(statement);
  if (owner && namesNode(declared ?? (isNodeByWords ? owner.type : undefined), outputs))
    return { returns: nodeOf(owner, outputs), outputs };
  const hasCharacters = (depth: number): boolean =>
    params.some(({ type, samples }) => {
      const inner = typeInside(type, depth);
      return isText(inner) && !hasLength(inner) && samplesInside(samples, depth).length > 0;
    });
  const returns = completeType(declared ?? nodesReturned(params, outputs, statement), outputs, hasCharacters);
  return {
    returns: { ...returns, keys: hasNodes(returns) && asksForCopy(statement) ? { copy: true } : undefined },
    outputs,
  };
}

export function casesOf(examples: Example[], params: PastedParam[], outputs: Written[]): PastedCase[] {
  return examples.map(({ explanation }, index) => ({
    input: Object.fromEntries(params.map(({ name, samples }) => [name, samples[index] ?? null])),
    output: outputs[index] ?? null,
    explanation,
  }));
}

export function functionTask(examples: Example[], clues: Clues): PastedTask {
  const { statement } = clues;
  const stub = chooseStub(clues.declarations, examples[0] as Example);
  const params = functionParams(examples, stub, clues);
  const declared = stub && !isVoid(stub.returns) ? declaredType(stub, stub.returns, clues.text) : undefined;
  const { returns, outputs, ...rest } =
    withPrefix(examples, params, declared) ??
    inPlace(examples, params, stub, statement) ??
    returning(examples, params, declared, statement);
  const name = stub?.name ?? clues.name;
  const notes = stub
    ? []
    : [`there is no stub, so the types come from the examples and the function is called ${name}`];
  if (rest.result && stub?.returns === undefined) notes.push(`${rest.result} is taken to be changed in place`);
  if (!rest.result && isNumber(returns) && /\bin.place\b|stored in the input/.test(statement))
    notes.push("only the returned number is checked, since the examples do not show what is left in the input");
  const covers = params.some(({ type }) => type.keys?.of)
    ? ABOUT_NODE_PARAMS
    : returns?.keys?.copy
      ? ABOUT_COPIES
      : undefined;
  return { main: { name, params, returns }, ...rest, cases: casesOf(examples, params, outputs), covers, notes };
}
