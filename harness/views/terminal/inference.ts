import type { Inference } from "../../engine/judge/infer-problem.ts";

export function inferenceWords({ file, problem, clue }: Inference): string {
  return `${file} is judged as ${problem}, going by ${clue}`;
}
