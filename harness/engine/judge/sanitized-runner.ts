import type { Fault } from "../../problem/model/verdict.ts";
import { SMALL_PAYLOAD } from "../cases/suite.ts";
import type { Outcome } from "./outcome.ts";
import type { Runner } from "./runner.ts";
import type { Sanitizer } from "./sanitizer.ts";

const isSmall = (payload: string): boolean => payload.length <= SMALL_PAYLOAD;

/** Time, memory and prints stay those of the plain build. */
function withFault(outcome: Outcome, fault: Fault | undefined): Outcome {
  const { ms, memoryBytes, printed, hint } = outcome;
  // The driver's hint is of an argument that it had to cut down, which explains whatever came after.
  return fault && !hint ? { ms, memoryBytes, printed, fault } : outcome;
}

/** A runner on which a small case also fails if the sanitizer finds undefined behaviour in it. */
export function sanitizedRunner(plain: Runner, sanitizer: Sanitizer): Runner {
  const checked = async (payload: string, running: Promise<Outcome>, isFinal: boolean): Promise<Outcome> =>
    withFault(...(await Promise.all([running, isSmall(payload) ? sanitizer.check(payload, isFinal) : undefined])));
  return {
    ...plain,
    run: (payload, timeMs) => checked(payload, plain.run(payload, timeMs), false),
    runFresh: (payload, explains) => checked(payload, plain.runFresh(payload, explains), true),
    runCase: (problem, asked) => checked(asked.payload, plain.runCase(problem, asked), true),
    async *stream(payloads, timeMs) {
      const small = payloads.filter(isSmall);
      if (small.length === 0) return yield* plain.stream(payloads, timeMs);
      const faults = sanitizer.scan(small);
      // Asked for one ahead, so that both builds work at once.
      let next = faults.next();
      let index = 0;
      try {
        for await (const outcome of plain.stream(payloads, timeMs)) {
          if (!isSmall(payloads[index++] ?? "")) {
            yield outcome;
            continue;
          }
          yield withFault(outcome, (await next).value);
          next = faults.next();
        }
      } finally {
        await faults.return(undefined);
      }
    },
  };
}
