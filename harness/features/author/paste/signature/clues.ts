import type { Declaration } from "./stub.ts";

/** What a paste offers, beside its examples, for working out the task. */
export interface Clues {
  /** What to call the function if no code names it. */
  name: string;
  sentences: string[];
  statement: string;
  /** The statement and the constraints. */
  text: string;
  code: string;
  declarations: Declaration[];
}
