import { extname } from "node:path";
import { UserError } from "../../../../problem/model/diagnostic.ts";
import type { SourceFile } from "../../../../runtime/languages/language.ts";
import { readExample } from "../examples/example.ts";
import type { Page } from "../page/page.ts";
import { callbackTask } from "./callback.ts";
import { classTask } from "./class-task.ts";
import type { Clues } from "./clues.ts";
import { functionTask } from "./function-task.ts";
import { cycleTask, sharedTailTask } from "./linked-lists.ts";
import type { PastedTask } from "./pasted-task.ts";
import { roundTripTask } from "./round-trip.ts";
import { declarationsIn } from "./stub.ts";

const MAX_EXAMPLES = 100;

/** Each gives undefined unless the paste has its shape. */
const SHAPES = [classTask, cycleTask, sharedTailTask, callbackTask, roundTripTask];

/** What a solution has to offer, from the stub, else from the reference, else from the examples alone. */
export async function readTask(page: Page, name: string, reference: SourceFile | undefined): Promise<PastedTask> {
  if (page.examples.length === 0 || page.examples.length > MAX_EXAMPLES) {
    const has =
      page.examples.length === 0
        ? "no example, and kata needs one to know the inputs and the answer"
        : `over ${MAX_EXAMPLES} examples`;
    throw new UserError({
      message: `the paste has ${has}`,
      help: "give a few, each as `Input: nums = [2,7], target = 9` and then `Output: [0,1]`",
    });
  }
  const examples = page.examples.map(readExample);
  const stubs = (await Promise.all(page.code.map((block) => declarationsIn(block)))).flat();
  const solved = reference && { extension: extname(reference.name), source: reference.text };
  const statement = page.sentences.join(" ");
  const clues: Clues = {
    name,
    sentences: page.sentences,
    statement,
    text: [statement, ...page.constraints].join("\n"),
    code: [...page.code, ...(solved ? [solved] : [])].map(({ source }) => source).join("\n"),
    declarations: stubs.length === 0 && solved ? await declarationsIn(solved, true) : stubs,
  };
  for (const shape of SHAPES) {
    const task = shape(examples, clues);
    if (task) return task;
  }
  return functionTask(examples, clues);
}
