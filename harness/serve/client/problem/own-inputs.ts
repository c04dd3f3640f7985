import { useStored } from "../stored.ts";

export interface OwnInput {
  text: string;
  /** It is the input that the latest submission failed on. */
  isFailure?: boolean;
}

export interface OwnInputs {
  inputs: OwnInput[];
  /** Those that are run. */
  texts: string[];
  change(inputs: OwnInput[]): void;
  /** Takes the place of the failure before it. */
  noteFailure(text: string): void;
}

export const MOST_INPUTS = 8;

/** The inputs that are run beside a problem's examples. The browser keeps them. */
export function useOwnInputs(problem: string): OwnInputs {
  const [inputs, change] = useStored<OwnInput[]>(`inputs:${problem}`, []);
  return {
    inputs,
    texts: inputs.map(({ text }) => text).filter((text) => text.trim() !== ""),
    change,
    noteFailure(text) {
      if (!inputs.some((input) => input.text === text))
        change([...inputs.filter(({ isFailure }) => !isFailure), { text, isFailure: true }]);
    },
  };
}
