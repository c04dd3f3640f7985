/** One line that ran, or a call or a return. */
export interface TraceStep {
  line: number;
  /** How many of the solution's calls are under way, less one. */
  depth: number;
  /** Those that the step changed, as text. For a call, its arguments. */
  variables: Record<string, string>;
  /** The name of the function that begins here. */
  call?: string | undefined;
  /** What the function gave, on its last step. */
  returned?: string | undefined;
}

export interface Trace {
  steps: TraceStep[];
  /** The run went on beyond the last step. */
  isCut: boolean;
  /** The text of the lines, from the first. */
  source: string[];
}

export const MAX_TRACE_STEPS = 2000;
/** Begins each line that a driver writes to standard error for an observer. */
export const OBSERVATION_MARK = "\u001ekata ";
