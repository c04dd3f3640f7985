import { keyOf } from "../bounds/terms.ts";
import { hasLength, isRow } from "../signature/pasted-task.ts";
import { arithmetic } from "./arithmetic.ts";
import { type Cursor, firstOf, series, take, takeKind } from "./cursor.ts";
import { type Comparison, compare, type Fact, namesIn, operation, quantitiesIn, refine, type Term } from "./fact.ts";
import { siteNamed, typeAt } from "./names.ts";
import { choices } from "./values.ts";

const OPERATORS = "<=|>=|<|>|==|!=";
const MAX_PAIRS = 200;

/** `a, b, c`. A number after a comma starts the next constraint, as in `1 <= k <= n, 0 <= x`. */
function side(cursor: Cursor): Term[] | undefined {
  const named = (): Term[] | undefined => {
    const terms = arithmetic(cursor);
    return terms?.every((term) => namesIn(term).length > 0) ? terms : undefined;
  };
  return series(cursor, named, ", and|,") ?? arithmetic(cursor);
}

/** What a run of operators says about its two ends, if anything. */
function across(operators: string[]): string | undefined {
  const orders = operators.filter((operator) => operator !== "==");
  if (orders.length === 0) return "==";
  if (orders.includes("!=")) return operators.length === 1 ? "!=" : undefined;
  const direction = orders[0]?.charAt(0) ?? "";
  if (!orders.every((operator) => operator.startsWith(direction))) return undefined;
  return orders.includes(direction) ? direction : `${direction}=`;
}

export function related(left: Term, operator: string, right: Term): Fact {
  if (operator.startsWith(">")) return compare(right, operator === ">" ? "<" : "<=", left);
  return compare(left, operator as Comparison["operator"], right);
}

/** `1 <= k <= nums.length <= 10^5`. Every pair is compared, so that each name gets bounds of its own. */
function chain(cursor: Cursor): Fact[] | undefined {
  const [sides, operators]: [Term[][], string[]] = [[], []];
  for (let operator: string | undefined = ""; operator !== undefined; operator = take(cursor, OPERATORS)) {
    const terms = side(cursor);
    if (!terms) return undefined;
    if (sides.push(terms) > 1) operators.push(operator);
  }
  if (operators.length === 0 || sides.flat().length ** 2 > 2 * MAX_PAIRS) return undefined;

  return sides.flatMap((lefts, from) =>
    sides.slice(from + 1).flatMap((rights, gap) => {
      const operator = across(operators.slice(from, from + gap + 1));
      return operator ? lefts.flatMap((left) => rights.map((right) => related(left, operator, right))) : [];
    }),
  );
}

/** `nums[i] < nums[i + 1]` and `nums[i] != nums[j]`. */
function neighbours(cursor: Cursor): Fact[] | undefined {
  const name = takeKind(cursor, "word");
  const site = name === undefined ? undefined : siteNamed(cursor.names, name);
  const first = take(cursor, "[ i ]|[ i - 1 ]");
  const operator = take(cursor, OPERATORS);
  if (!site || !first || !operator || takeKind(cursor, "word") !== name) return undefined;
  const type = typeAt(cursor.names, site);
  if (!isRow(type) || hasLength(type?.items)) return undefined;
  if (operator === "!=" && take(cursor, "[ j ]")) return [refine(site, { distinct: true })];
  if (!take(cursor, first === "[ i ]" ? "[ i + 1 ]" : "[ i ]") || operator === "==") return undefined;
  if (operator.startsWith("<"))
    return [refine(site, operator === "<" ? { sorted: true, distinct: true } : { sorted: true })];
  return [
    refine(site, { where: `it.every((value, i) => i === 0 || it[i - 1] ${operator.replace("!=", "!==")} value)` }),
  ];
}

/** `x == 0 or x == 1`, and `x == 'a' or 'b'`. */
function alternatives(cursor: Cursor): Fact[] | undefined {
  const start = cursor.at;
  const terms = arithmetic(cursor);
  const repeated = cursor.tokens
    .slice(start, cursor.at)
    .map(({ text }) => text.toLowerCase())
    .join(" ");
  if (!terms || !take(cursor, "==")) return undefined;
  const before = cursor.at;
  const facts = choices(cursor, terms, `or ${repeated} ==|or|,`);
  const hasChoice = cursor.tokens.slice(before, cursor.at).some(({ kind, text }) => kind === "quoted" || text === "or");
  return hasChoice ? facts : undefined;
}

/** `|x| <= 9` is two bounds, which can generate where a condition could only reject. */
export function withoutAbs(fact: Fact): Fact[] {
  if (fact.kind !== "comparison" || !fact.operator.startsWith("<")) return [fact];
  const { left, operator, right } = fact;
  const inner = left.kind === "operation" && left.operator === "abs" ? left.operands[0] : undefined;
  return inner ? [compare(operation("negate", right), operator, inner), compare(inner, operator, right)] : [fact];
}

/** `a[i] < b[j]` is about any two positions, but a fact can only be about the same position of both. */
export function mixesPositions(sentence: string, fact: Fact): boolean {
  const members =
    fact.kind === "comparison" ? [fact.left, fact.right].flatMap(quantitiesIn).filter(({ depth }) => depth > 0) : [];
  const letters = new Set(sentence.match(/(?<=\w\[)[a-z](?=\])/g));
  return members.length > 1 && (letters.size > 1 || new Set(members.map(keyOf)).size < members.length);
}

export function comparisons(cursor: Cursor): Fact[] | undefined {
  return firstOf(cursor, neighbours, alternatives, chain);
}
