import { blank } from "../blank.ts";
import { type Definition, outline, qualifiedName } from "./outline.ts";

const TYPE_WORD = /^(int|long|short|char|double|float|bool|signed|unsigned|const|auto)$/;

function typeOf(param: string): string {
  const tokens =
    param
      .replace(/=.*/, "")
      .replaceAll("std::", "")
      .match(/\w+|\S/g) ?? [];
  const last = tokens.at(-1) ?? "";
  const before = tokens.slice(0, -1).filter((token) => token !== "const");
  const isNamed = before.length > 0 && /^\w+$/.test(last) && !TYPE_WORD.test(last) && before.at(-1) !== ":";
  return (isNamed ? tokens.slice(0, -1) : tokens).join(" ");
}

/** Two definitions with one identity cannot both stand in valid C++. */
function identityOf(definition: Definition): string {
  const { kind, params, suffix } = definition;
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
export function keepLastDefinitions(text: string): string {
  let kept = text;
  // Classes go first, and take their members with them.
  for (const kind of ["class", "function"]) {
    const definitions = outline(kept).filter((found) => found.kind === kind && isOrdinary(found));
    const last = new Map(definitions.map((definition) => [identityOf(definition), definition]));
    for (const definition of definitions) {
      const winner = last.get(identityOf(definition));
      if (winner === definition) continue;
      const { start, open, end, isMember, returns, params } = definition;
      const canDeclare = kind === "function" && !isMember && returns === winner?.returns && !/=/.test(params.join());
      const from = canDeclare ? open : start;
      // Directives stay, since an #if may end elsewhere.
      const blanked = kept.slice(from + 1, end).replace(/^(?![ \t]*#).+/gm, blank);
      kept = `${kept.slice(0, from)};${blanked}${kept.slice(end)}`;
    }
  }
  return kept;
}
