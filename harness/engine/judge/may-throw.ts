import type { Problem } from "../../problem/model/problem.ts";
import type { Launch } from "../../runtime/languages/language.ts";

/** Tells a class's driver which methods' exceptions to write as results. docs/drivers.md describes the variable. */
export function withMayThrow({ mayThrow }: Problem, launch: Launch): Launch {
  if (mayThrow.length === 0) return launch;
  const told = (command: Launch["fresh"]): Launch["fresh"] => ({
    ...command,
    env: { ...command.env, KATA_MAY_THROW: mayThrow.join(",") },
  });
  const { warm, fresh, debug } = launch;
  return { ...launch, warm: warm && told(warm), fresh: told(fresh), debug: debug && told(debug) };
}
