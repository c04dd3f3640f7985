import type { Definition } from "./outline.ts";
import { qualifiedName } from "./outline.ts";

/**
 * People keep several attempts in one file, which these languages refuse. Gives the definitions that a later one
 * replaces, and with a replaced type the members that were declared before its replacement.
 */
export function superseded(
  definitions: Definition[],
  overloadOf: (definition: Definition) => string = () => "",
): Definition[] {
  const keyOf = (one: Definition): string => `${one.kind === "class"} ${qualifiedName(one)} ${overloadOf(one)}`;
  const last = new Map(definitions.map((definition) => [keyOf(definition), definition]));
  const isReplaced = (definition: Definition): boolean => last.get(keyOf(definition)) !== definition;
  const types = definitions.filter((one) => one.kind === "class" && isReplaced(one));
  const restarts = new Map(types.map((one) => [qualifiedName(one), last.get(keyOf(one))?.start ?? 0]));
  return definitions.filter((one) => isReplaced(one) || one.start < (restarts.get(one.scope.join("::")) ?? 0));
}
