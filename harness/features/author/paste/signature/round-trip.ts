import type { Example } from "../examples/example.ts";
import type { Clues } from "./clues.ts";
import { functionParams } from "./function-params.ts";
import { casesOf } from "./function-task.ts";
import type { PastedTask } from "./pasted-task.ts";

const PAIRS = [
  ["serialize", "deserialize"],
  ["encode", "decode"],
] as const;

/** Two methods that turn a value into a string and back, so that each example's output is its input. */
export function roundTripTask(examples: Example[], clues: Clues): PastedTask | undefined {
  const words = `${clues.statement} ${clues.declarations.map(({ name }) => name).join(" ")}`.toLowerCase();
  const pair = PAIRS.find((names) => names.every((name) => new RegExp(`\\b${name}`).test(words)));
  const comesBack = ({ inputs, output }: Example): boolean =>
    inputs.length === 1 && JSON.stringify(inputs[0]?.value) === JSON.stringify(output);
  if (!pair || !examples.every(comesBack)) return undefined;
  const stub = clues.declarations.find(({ name }) => name === pair[0]);
  const unnamed = examples.map((example) => ({
    ...example,
    inputs: example.inputs.map(({ name, value }) => ({
      name: stub || name?.startsWith("dummy") ? undefined : name,
      value,
    })),
  }));
  const params = functionParams(unnamed, stub, clues);
  return {
    main: { name: stub?.owner ?? "Codec", params },
    keys: { roundTrip: pair },
    cases: casesOf(examples, params, params[0]?.samples ?? []),
    covers: /serializ|\b(en|de)cod/i,
    notes: [],
  };
}
