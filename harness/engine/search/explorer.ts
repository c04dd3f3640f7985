import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import type { Runner } from "../judge/runner.ts";
import type { Attempt } from "./attempt.ts";
import { followIfPromising, fullSizeOf, MAX_ROOM } from "./recipe.ts";
import type { Records, Seen } from "./records.ts";
import type { Strategy } from "./strategies.ts";
import { recipeForRoom } from "./strategies.ts";

/** An input, and what is to be told how it fared. */
export interface Trial {
  input: Input;
  learn?(seen: Seen): void;
}

/** An altered copy of the solution. What it does steers the search, and is never a verdict. */
export interface Copy {
  runner: Runner;
  /** It should act as the plain file does, so where it fails, the plain file is tried. */
  isFaithful: boolean;
}

/** A source of inputs with its own share of a search by the clock. Unlike a strategy, it may learn from what its inputs did. */
export interface Explorer {
  name: string;
  /** Its share of the time. */
  weight: number;
  /** How many elements its inputs may have. */
  room: number;
  /** What its inputs are run on, if not the plain file. */
  copy?: Copy | undefined;
  /** It has nothing to try for now. */
  isWaiting?(): boolean;
  next(attempt: Attempt): Trial | undefined;
}

const ROOMS = [40, 400, 5000, MAX_ROOM];

/** The sizes, in elements, at which the problem is searched: rising, up to the first that holds a full-size input. */
export function roomsFor(problem: Problem): number[] {
  const fullSize = fullSizeOf(problem);
  return ROOMS.filter((_, at) => (ROOMS[at - 1] ?? 0) < fullSize);
}

/** `records` has one entry for each of the problem's rooms. */
export function explorersOf(problem: Problem, strategy: Strategy, constants: number[], records: Records[]): Explorer[] {
  const { name, weight = 1, fillsRoom, method, make } = strategy;
  const next = (attempt: Attempt): Trial | undefined => {
    const recipe = method && recipeForRoom(attempt, constants, method);
    const input = recipe ? followIfPromising(attempt, recipe) : make(attempt);
    const learn = (seen: Seen): void =>
      records[ROOMS.indexOf(attempt.room)]?.offer({ payload: seen.found.payload, recipe }, seen);
    return input && (recipe ? { input, learn } : { input });
  };
  if (!fillsRoom) return [{ name, weight, room: ROOMS[1] as number, next }];
  // Full-size inputs are few for their time, and some faults show on no others.
  return roomsFor(problem).map((room, at, { length }) => ({
    name,
    weight: at === length - 1 ? 2 * weight : weight,
    room,
    next,
  }));
}
