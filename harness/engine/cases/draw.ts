import type { Place } from "../../problem/model/diagnostic.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Style } from "../../problem/model/style.ts";
import type { Value } from "../../problem/model/value.ts";
import type { Scope, ValueType } from "../../problem/model/value-type.ts";
import type { Profile } from "./profile.ts";

/** Makes one value. A collection can be told its length. */
export type Sampler = (length?: number) => Value;

/** What the samplers of one input share. */
export interface Draw {
  random: Random;
  style: Style;
  profile: Profile;
  /** `room` is how many elements one value may have; `cap` is a group's bound on it. */
  sampler(type: ValueType, scope: Scope, room: number, cap?: number): Sampler;
  /** The options that this input keeps to. */
  narrowed<T extends Value>(options: T[]): T[];
  /** Counts work done, and says whether any is left. */
  spend(amount: number): boolean;
  /** The same, without the style's preferences for values. */
  loosened(): Draw;
}

/** An attempt at an input came to nothing. Not an `Error`, since it is thrown often and needs no stack. */
export class Rejection {
  readonly constraint: string;
  readonly place: Place | undefined;

  constructor(constraint: string, place?: Place) {
    this.constraint = constraint;
    this.place = place;
  }
}
