import { type Comparison, namesIn, type Quantity, quantitiesIn } from "../constraints/fact.ts";
import { isTree } from "../signature/pasted-task.ts";
import { draftAt, isSingle, measured, type Scope, singleSource } from "./draft.ts";
import { keyOf, sourceOf } from "./terms.ts";

const OPERATORS = { "<": "<", "<=": "<=", "==": "===", "!=": "!==" };

/** Writes as a `where` what no range can say. False if it cannot be written at all. */
export function addCondition(scope: Scope, { left, operator, right }: Comparison): boolean {
  const many = [left, right].flatMap(quantitiesIn).filter((inner) => !isSingle(scope, inner));
  const written = (member: (inner: Quantity) => string): string => {
    const name = (inner: Quantity): string =>
      isSingle(scope, inner) ? singleSource(scope, inner) : measured(member(inner), inner, draftAt(scope, inner));
    return `${sourceOf(left, name)} ${OPERATORS[operator]} ${sourceOf(right, name)}`;
  };
  const addTo = (conditions: string[], member: (inner: Quantity) => string): true => {
    conditions.push(written(member));
    return true;
  };
  const [first] = many;
  if (!first) return addTo(scope.conditions, () => "");
  const row = draftAt(scope, { ...first, depth: first.depth - 1 });
  const others = [left, right].flatMap(namesIn).filter((name) => name === first.name).length - many.length;
  const isOneParam =
    scope.params.has(first.name) &&
    others === 0 &&
    many.every(({ name, depth }) => name === first.name && depth === first.depth);
  if (isOneParam && row && many.every(({ column }) => column !== undefined))
    return addTo(row.where, ({ column }) => `it[${column}]`);
  const item = draftAt(scope, first);
  if (isOneParam && item && many.every((inner) => keyOf(inner) === keyOf(first))) return addTo(item.where, () => "it");
  // Several lists, position by position.
  const isInRow = (inner: Quantity): boolean =>
    inner.depth === (inner.column === undefined ? 1 : 2) && !isTree(draftAt(scope, { ...inner, depth: 0 }));
  if (!many.every((inner) => isInRow(inner) && draftAt(scope, inner))) return false;
  const index = scope.params.has("i") ? "at" : "i";
  const each = written(({ name, column }) => `${name}[${index}]${column === undefined ? "" : `?.[${column}]`}`);
  scope.conditions.push(`${first.name}.every((_, ${index}) => ${each})`);
  return true;
}
