import { hasLength, hasNodes } from "../signature/pasted-task.ts";
import { type Cursor, firstOf, peek, take, takeKind } from "./cursor.ts";
import { inside, quantity, type Site, type Term } from "./fact.ts";
import { paramNamed, siteNamed, sitesWhere, typeAt } from "./names.ts";

const LENGTH = ". length ( )|. length|. size ( )|. size|. len ( )|. count";

/** The text between each pair of brackets. */
function subscripts(cursor: Cursor): string[] | undefined {
  const found: string[] = [];
  while (peek(cursor)?.isJoined && take(cursor, "[")) {
    const start = cursor.at;
    while (!take(cursor, "]")) if (!cursor.tokens[cursor.at++]) return undefined;
    found.push(
      cursor.tokens
        .slice(start, cursor.at - 1)
        .map(({ text }) => text)
        .join(" "),
    );
  }
  return found;
}

function nodeValues(cursor: Cursor): Term[] | undefined {
  const owner = takeKind(cursor, "word");
  if (!owner || !take(cursor, ". val|. value|. data|. key")) return undefined;
  const named = siteNamed(cursor.names, owner);
  const all = /^(node|listnode|treenode|list|tree)$/i.test(owner) ? sitesWhere(cursor.names, hasNodes) : [];
  const sites = named && hasNodes(typeAt(cursor.names, named)) ? [named] : all;
  return sites.length > 0 ? sites.map((site) => quantity(inside(site))) : undefined;
}

/** The site that the subscripts lead to, if they stand for every position, or for one column of every row. */
function siteAt(cursor: Cursor, start: Site, steps: string[], isLength: boolean): Site | undefined {
  const isFree = (step: string, at: number): boolean =>
    /^[a-z]$/.test(step) && steps.indexOf(step) === at && (/[ij]/.test(step) || !paramNamed(cursor.names, step));
  const site = steps.length === 0 ? start : { name: start.name, depth: start.depth + steps.length };
  // `grid[0].length` speaks for every row.
  if (steps.every((step, at) => isFree(step, at) || (isLength && step === "0"))) return site;
  const last = steps.at(-1) ?? "";
  return /^\d$/.test(last) && steps.slice(0, -1).every(isFree) ? { ...site, column: Number(last) } : undefined;
}

function named(cursor: Cursor): Term[] | undefined {
  const word = takeKind(cursor, "word");
  if (!word) return undefined;
  const start = siteNamed(cursor.names, word);
  if (start?.column !== undefined) take(cursor, "i|j");
  const steps = subscripts(cursor);
  const field = firstOf(cursor, () =>
    take(cursor, ".") ? cursor.names.columns.get(takeKind(cursor, "word") ?? "") : undefined,
  );
  if (field) return field.name === start?.name && steps?.length === field.depth - 1 ? [quantity(field)] : undefined;
  const isLength = take(cursor, LENGTH) !== undefined;
  if (!start || !steps) return undefined;
  // `u[i]` is another way to write the column `u_i`.
  const site = start.column !== undefined && steps.join() === "i" ? start : siteAt(cursor, start, steps, isLength);
  if (!site) {
    const isFixed = !isLength && steps.every((step) => /^\d+$/.test(step));
    const source = start.name + steps.map((step, at) => `${at > 0 ? "?." : ""}[${step}]`).join("");
    return isFixed ? [{ kind: "code", source, names: [start.name] }] : undefined;
  }
  const type = typeAt(cursor.names, site);
  if (!type || (isLength && !hasLength(type))) return undefined;
  const method = firstOf(cursor, () => {
    const name = take(cursor, "in|of|for") && takeKind(cursor, "word");
    return name && cursor.names.methods.includes(name) ? name : undefined;
  });
  return [quantity({ ...site, method }, isLength ? "length" : "value")];
}

/** `nums`, `grid[i].length`, `start_i` or `Node.val`. The last can stand for several params. */
export function reference(cursor: Cursor): Term[] | undefined {
  return firstOf(cursor, nodeValues, named);
}
