import { clamp } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import { randomFrom } from "../cases/random.ts";
import { anyMagnitude } from "./numbers.ts";

/** The decisions that made an input, each a fraction. Played again at another size, they make the same kind of input. */
export type Tape = number[];

const LONGEST = 600;

/** Reads the tape and, past its end, records new draws on it. A whole number takes the same share of any range. */
export function tapedRandom(tape: Tape, source: Random): Random {
  let read = 0;
  const unit = (): number => {
    if (read >= LONGEST) return source();
    if (read === tape.length) tape.push(source());
    return tape[read++] as number;
  };
  return randomFrom(unit, (low, high) => Math.min(high, low + Math.floor(unit() * (high - low + 1))), source.bigint);
}

/** A copy with a few decisions made anew, or moved a little. */
export function variedTape(tape: Tape, random: Random): Tape {
  const varied = [...tape];
  for (let changes = anyMagnitude(random, 2, tape.length / 5); changes > 0 && tape.length > 0; changes--) {
    const at = random.int(0, tape.length - 1);
    varied[at] = random.bool(0.8) ? random() : clamp((tape[at] as number) + random.float(-0.05, 0.05), 0, 0.999999);
  }
  return varied;
}
