import { type Example, outputOf } from "../examples/example.ts";
import type { Clues } from "./clues.ts";
import { functionParams } from "./function-params.ts";
import { casesOf } from "./function-task.ts";
import type { PastedTask } from "./pasted-task.ts";

const BUDGET = 1000;
const API = /\bAPI:? (?:(bool|boolean|int) )?(\w+) ?\((?:int )?(\w+)\)/;

/** "-1: too high (i.e. num > pick)", for each of the three outcomes. */
function threeWay(statement: string, param: string, secret: string): string | undefined {
  const outcome = new RegExp(`(?<![\\w-])(-?[01]): [^:]{0,120}?\\b${param} ([<>]) ${secret}\\b`, "g");
  const [first, second] = [...statement.matchAll(outcome)].map(
    ([, result, operator]) => `${param} ${operator} ${secret} ? ${result}`,
  );
  return second && `${first} : ${second} : 0`;
}

/** The last input is a secret number, which the solution can only ask a function about. */
export function callbackTask(examples: Example[], clues: Clues): PastedTask | undefined {
  const [, , api, param] = API.exec(clues.statement) ?? [];
  const secret = examples[0]?.inputs.at(-1)?.name;
  if (!api || !param || !secret || (examples[0]?.inputs.length ?? 0) < 2) return undefined;
  const compared = threeWay(clues.statement, param, secret);
  const answer = compared ?? (/\bfirst\b/.test(clues.statement) ? `${param} >= ${secret}` : undefined);
  if (!answer) return undefined;
  const stub = clues.declarations.find(
    ({ name, params }) => name !== api && !params.some((known) => known.name === api),
  );
  const params = functionParams(examples, undefined, clues).map((known) =>
    known.name === secret ? { ...known, type: { ...known.type, keys: { hidden: true } } } : known,
  );
  const owner = /\bextends (\w+)/.exec(clues.code)?.[1];
  const callback = {
    params: { [param]: "int" },
    returns: compared ? "int" : "bool",
    answer,
    budget: BUDGET,
    class: owner,
  };
  return {
    main: { name: stub?.name ?? clues.name, params, returns: { type: "int" } },
    keys: { callbacks: { [api]: callback } },
    cases: casesOf(examples, params, examples.map(outputOf)),
    notes: [`${api}(${param}) is taken to give \`${answer}\`, at most ${BUDGET} times a case`],
  };
}
