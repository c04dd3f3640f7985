import type { Definition } from "../outline.ts";
import type { Syntax } from "../syntax.ts";
import { field } from "../syntax.ts";
import { namesOf, specsOf } from "./outline.ts";

/**
 * The statements that give a file's package-level variables their first values again. Undefined where only a new
 * process can: the order of the initialisers may matter, or clearing a large array would cost more than a process does.
 */
export function resetStatements(syntax: Syntax, definitions: Definition[]): string[] | undefined {
  const specs = specsOf(syntax.root, "var");
  const functions = definitions.filter(({ kind }) => kind !== "class").map(({ name }) => name);
  const own = new Set([...specs.flatMap(namesOf), ...functions]);
  if (functions.includes("init") || syntax.tokens.some(({ text }) => text === "go" || text === "unsafe"))
    return undefined;
  const statements: string[] = [];
  for (const spec of specs) {
    const [names, value] = [namesOf(spec), field(spec, "value")];
    if (field(spec, "type")?.type === "array_type") return undefined;
    if (value && syntax.namesBetween(value.startIndex, value.endIndex).some((name) => own.has(name))) return undefined;
    if (names.every((name) => name === "_")) continue;
    statements.push(
      ...(value
        ? [`${names.join(", ")} = ${value.text}`]
        : names.filter((name) => name !== "_").map((name) => `kataCalls.Clear(&${name})`)),
    );
  }
  return statements;
}
