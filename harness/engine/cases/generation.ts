import type { Case } from "../../problem/model/case.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { guarded } from "../../problem/spec/guard.ts";
import type { NamedInput } from "./generated-inputs.ts";
import { generatedInputs } from "./generated-inputs.ts";
import type { OnFault, Oracle, Unanswered } from "./suite.ts";
import { describeInput } from "./suite.ts";

export type GeneratedPart = "small" | "large" | "all";

/** How long cases are made without a pause, under one guard, whose timer costs more than a small case does. */
const TURN_MS = 15;

/** Makes the generated cases, whole or a part at a time. The oracle works on some while the next are being made. */
export function openGeneration(
  problem: Problem,
  seed: string,
  onFault?: OnFault,
): (part: GeneratedPart, oracle: Oracle) => Promise<Case[]> {
  const inputs = generatedInputs(problem, seed, onFault);
  const seen = new Set<string>();
  /** The first large input, once it has shown that the small part is over. */
  let held: NamedInput | undefined;
  let [hasBegun, isLate] = [false, false];

  const nextOf = (part: GeneratedPart): Unanswered | undefined => {
    const made: NamedInput | undefined = held ?? inputs.next().value;
    isLate ||= made?.isLate === true;
    held = isLate && part === "small" ? made : undefined;
    if (!made || held) return undefined;
    return { ...describeInput(problem, made.name, "generated", made.input), family: made.family };
  };
  /** Empty at the end of the part. A large case goes alone, under a guard that suits its size. */
  const someOf = (part: GeneratedPart): Unanswered[] => {
    const [some, until] = [[] as Unanswered[], performance.now() + TURN_MS];
    const fill = (): Unanswered[] => {
      for (let made = nextOf(part); made; made = nextOf(part)) {
        some.push(made);
        if (isLate || performance.now() > until) break;
      }
      return some;
    };
    return isLate ? fill() : guarded(fill);
  };

  const generate = async (part: GeneratedPart, oracle: Oracle): Promise<Case[]> => {
    // The small ones may have come from the cache, but what is made of the large ones depends on them.
    if (part === "large" && !hasBegun) await generate("small", async () => "");
    hasBegun = true;
    const cases: Promise<Case>[] = [];
    let failed = false;
    for (let some = someOf(part); some.length > 0; some = failed ? [] : someOf(part)) {
      for (const made of some) {
        if (seen.has(made.payload)) continue;
        seen.add(made.payload);
        const answered = oracle(made.payload, made.name).then((expected) => ({ ...made, expected }));
        answered.catch(() => {
          failed = true;
        });
        cases.push(answered);
      }
      await new Promise(setImmediate);
    }
    return Promise.all(cases);
  };
  return generate;
}
