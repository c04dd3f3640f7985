import type { Case } from "../../problem/model/case.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { patienceFor } from "../cases/family.ts";
import { seededRandom } from "../cases/random.ts";
import { describeInput } from "../cases/suite.ts";
import type { Corpus } from "./corpus.ts";
import { repeatFilter } from "./repeats.ts";
import type { Strategy } from "./strategies.ts";

export type Found = Omit<Case, "expected">;

/** An endless source of new, valid inputs. The same seed and the same calls give the same inputs. */
export interface Portfolio {
  /** Undefined if this try came to nothing. */
  next(room: number): Found | undefined;
  /** The work so far, counted in small cases. */
  spent(): number;
}

/** As many characters as cost about what a whole small case does. */
const CHARACTERS_PER_UNIT = 1500;
/** What a try that gives no new input costs, in small cases. */
const FAILED_TRY = 0.3;

/** The turn goes to whichever strategy has cost least, so that one that makes long inputs does not starve the rest. */
export function openPortfolio(
  problem: Problem,
  seed: string,
  strategies: Strategy[],
  corpus: Corpus,
  known: Case[],
): Portfolio {
  const random = seededRandom(seed, problem.id, "search", ...strategies.map(({ name }) => name));
  const isFirstTime = repeatFilter(known.map(({ payload }) => payload));
  const accounts = strategies.map((strategy) => ({ strategy, spent: 0, made: 0, misses: 0 }));
  return {
    spent: () => accounts.reduce((sum, { spent }) => sum + spent, 0),
    next(room) {
      // One that has long given nothing new has probably run out of inputs, so it gets ever fewer turns.
      const debt = ({ spent, misses }: (typeof accounts)[number]): number => spent + Math.max(0, misses - 20) ** 2;
      const account = accounts.reduce((a, b) => (debt(b) < debt(a) ? b : a));

      // Counted first, so that a try that throws uses up the budget too.
      account.spent += FAILED_TRY;
      const input = guarded(() => account.strategy.make({ problem, random, corpus, room }), patienceFor(room));
      const found = input && describeInput(problem, `${account.strategy.name}-${account.made + 1}`, "generated", input);
      const isNew = found && isFirstTime(found.payload);
      account.spent += (isNew ? 1 - FAILED_TRY : 0) + (found?.payload.length ?? 0) / CHARACTERS_PER_UNIT;

      account.misses = isNew ? 0 : account.misses + 1;
      if (!isNew) return undefined;
      account.made++;
      return { ...found, name: `search-${found.name}` };
    },
  };
}
