import { blank } from "../edits.ts";
import { cOutliner } from "../native/outline.ts";
import type { Definition, Parameter } from "../outline.ts";
import { qualifiedName } from "../outline.ts";
import type { Parse } from "../syntax.ts";

function typeOf({ type = "" }: Parameter): string {
  return (type.replaceAll("std::", "").match(/\w+|\S/g) ?? []).join(" ");
}

/** Two definitions with one identity cannot both stand in valid C++. */
function identityOf(definition: Definition): string {
  const { kind, params = [], suffix } = definition;
  return JSON.stringify([kind, qualifiedName(definition), params.map(typeOf), suffix]);
}

function isOrdinary({ isTemplate, name, kind, returns, isMember }: Definition): boolean {
  // One with no return type outside a class is a macro, such as a test's.
  return !isTemplate && (kind === "class" || isMember || returns !== "" || name === "main");
}

/**
 * People keep their attempts in one file, which C++ refuses. All but the last are blanked, and no line moves. A free
 * function leaves its declaration, for what calls it in between.
 */
export function keepLastDefinitions(text: string, parse: Parse): string {
  let kept = text;
  // Classes go first, and take their members with them.
  for (const kind of ["class", "constructor", "function"]) {
    const definitions = cOutliner
      .read(kept, parse)
      .definitions.filter((found) => found.kind === kind && isOrdinary(found));
    const last = new Map(definitions.map((definition) => [identityOf(definition), definition]));
    for (const definition of definitions) {
      const winner = last.get(identityOf(definition));
      if (winner === definition) continue;
      const { start, open, end, isMember, returns, params } = definition;
      const canDeclare =
        kind === "function" &&
        !isMember &&
        returns === winner?.returns &&
        !params?.some(({ isOptional }) => isOptional);
      const from = canDeclare ? open : start;
      // Directives stay, since an #if may end elsewhere.
      const blanked = kept.slice(from + 1, end).replace(/^(?![ \t]*#).+/gm, blank);
      kept = `${kept.slice(0, from)};${blanked}${kept.slice(end)}`;
    }
  }
  return kept;
}
