import * as z from "zod/mini";
import type { JudgeRequest } from "../engine/judge/setup.ts";
import { problemAliases, problemList, progressReport } from "../features/practice/overview.ts";
import { consultHistory } from "../features/practice/past/history.ts";
import { showPlan } from "../features/practice/plan/plan.ts";
import { showToday, studyLists } from "../features/practice/today.ts";
import type { Diagnostic } from "../problem/model/diagnostic.ts";
import { diagnosticsOf, messageOf } from "../problem/model/diagnostic.ts";
import type { Warn } from "../runtime/workspace/history.ts";
import { readMessage } from "./message.ts";
import type { TakeMockStep } from "./mock-steps.ts";

export interface CallContext {
  request: JudgeRequest;
  takeMockStep: TakeMockStep;
}

interface Call<Given, Answer> {
  schema: z.ZodMiniType<Given>;
  answer(given: Given, context: CallContext, warn: Warn): Answer;
}

function call<Given, Answer>(schema: z.ZodMiniType<Given>, answer: Call<Given, Answer>["answer"]): Call<Given, Answer> {
  return { schema, answer };
}

const nothing = z.object({});
const text = z.optional(z.string());
const minutes = z.optional(z.int().check(z.gte(1), z.lte(24 * 60)));

/** What the page may ask, by name. Each is one feature's answer, and none takes a path. */
export const CALLS = {
  today: call(nothing, (_, { request }, warn) => showToday(request.root, warn)),

  plan: call(
    z.object({ list: text, until: text, minutes, clear: z.optional(z.boolean()) }),
    (given, { request }, warn) => showPlan({ ...given, root: request.root }, warn),
  ),

  problems: call(z.object({ list: text }), ({ list }, { request: { root } }, warn) => ({
    ...problemList({ root, list }, warn),
    aliases: problemAliases(root),
    lists: studyLists(root),
  })),

  progress: call(nothing, (_, { request }, warn) => progressReport(request, warn)),

  history: call(
    z.object({ problem: z.string(), note: text, diff: z.optional(z.array(z.int())), restore: z.optional(z.int()) }),
    (given, { request: { root } }, warn) => consultHistory({ ...given, root, staysInside: true }, warn),
  ),

  paste: call(
    z.object({
      id: z.string(),
      text: z.string(),
      reference: z.optional(z.object({ language: z.string(), text: z.string() })),
    }),
    async (given, { request: { root } }) => {
      const { problemFromForm } = await import("../features/author/from-paste.ts");
      return problemFromForm({ ...given, root });
    },
  ),

  /** The latest interview, if there has been one. It begins none. */
  mock: call(nothing, (_, { takeMockStep }, warn) => takeMockStep("look", {}, warn)),

  mockStep: call(
    z.object({
      step: z.enum(["begin", "run", "submit", "next", "end"]),
      problem: text,
      minutes,
      list: text,
      language: text,
    }),
    ({ step, ...options }, { takeMockStep }, warn) => takeMockStep(step, options, warn),
  ),
};

export type CallName = keyof typeof CALLS;
export type GivenTo<Name extends CallName> = z.output<(typeof CALLS)[Name]["schema"]>;
export type AnswerTo<Name extends CallName> = Awaited<ReturnType<(typeof CALLS)[Name]["answer"]>>;

export type Reply<Answer> = { answer: Answer; warnings: string[] } | { diagnostics: Diagnostic[] };

/** Undefined if there is no such call. */
export async function reply(name: string, body: string, context: CallContext): Promise<Reply<unknown> | undefined> {
  if (!Object.hasOwn(CALLS, name)) return undefined;
  const { schema, answer } = CALLS[name as CallName] as Call<unknown, unknown>;
  const warnings = new Set<string>();
  try {
    const given = readMessage(schema, body);
    return { answer: await answer(given, context, (warning) => warnings.add(warning)), warnings: [...warnings] };
  } catch (error) {
    return {
      diagnostics: diagnosticsOf(error) ?? [{ message: `kata failed: ${messageOf(error)}`, help: "try again" }],
    };
  }
}
