import { hasLength, isNumber, isRow } from "../signature/pasted-task.ts";
import { type Cursor, firstOf, peek, type Rule, take, takeKind } from "./cursor.ts";
import { constant, inside, namesIn, operation, quantity, type Term } from "./fact.ts";
import { siteNamed, typeAt } from "./names.ts";
import { subject, sumOf } from "./subjects.ts";

const MAX_READINGS = 16;
const NUMBER_WORDS = "zero|one|two|three|four|five|six|seven|eight|nine|ten";

/** Every pairing, since a side such as `Node.val` can stand for several terms. */
function combine(operator: string, left: Term[], right: Term[] | undefined): Term[] | undefined {
  if (!right || left.length * right.length > MAX_READINGS) return undefined;
  return left.flatMap((first) => right.map((second) => operation(operator, first, second)));
}

function number(cursor: Cursor): Term[] | undefined {
  const word = take(cursor, NUMBER_WORDS);
  if (word) return [constant(NUMBER_WORDS.split("|").indexOf(word))];
  const source = takeKind(cursor, "number")?.replace(/^0+(?=\d)/, "");
  return source === undefined ? undefined : [{ kind: "number", value: Number(source), source }];
}

/** `|x|` is a length where x has one. */
function magnitude({ names }: Cursor, term: Term): Term {
  const isCollection = term.kind === "quantity" && term.measure === "value" && hasLength(typeAt(names, term));
  return isCollection ? quantity(term, "length") : operation("abs", term);
}

function extreme({ names }: Cursor, name: string, term: Term): Term | undefined {
  const list = { name: namesIn(term)[0] ?? "", depth: 0 };
  const isList = isRow(typeAt(names, list)) && isNumber(typeAt(names, inside(list)));
  if (term.kind !== "quantity" || term.measure !== "value" || !isList) return undefined;
  const source = `${list.name}.reduce((a, b) => Math.${name}(a, b), ${name === "max" ? "-" : ""}Infinity)`;
  return { kind: "code", source, names: [list.name] };
}

function call(cursor: Cursor): Term[] | undefined {
  const name = take(cursor, "min (|max (|abs (|len (|length (|sum (|floor (|ceil (|pow (")?.slice(0, -2);
  const operands: Term[] = [];
  do {
    const [operand, ...others] = (name && arithmetic(cursor)) || [];
    if (!operand || others.length > 0) return undefined;
    operands.push(operand);
  } while (take(cursor, ","));
  const [first] = operands;
  if (!name || !first || !take(cursor, ")")) return undefined;
  if (operands.length > 1)
    return /min|max|pow/.test(name) ? [operation(name === "pow" ? "^" : name, ...operands)] : undefined;
  if (name.startsWith("len")) return [magnitude(cursor, first)];
  const term =
    name === "sum"
      ? sumOf(cursor, first)
      : /min|max/.test(name)
        ? extreme(cursor, name, first)
        : operation(name, first);
  return term && name !== "pow" ? [term] : undefined;
}

function bracketed(cursor: Cursor): Term[] | undefined {
  const opener = take(cursor, "(") ?? take(cursor, "|");
  const terms = opener ? arithmetic(cursor) : undefined;
  if (!terms || !take(cursor, opener === "(" ? ")" : "|")) return undefined;
  return opener === "(" ? terms : terms.map((term) => magnitude(cursor, term));
}

/** A name that is no param's, such as `n` or `rows`. Unless a constraint defines it, what uses it is unresolved. */
function dimension(cursor: Cursor): Term[] | undefined {
  const word = takeKind(cursor, "word");
  if (!word || siteNamed(cursor.names, word) || (peek(cursor)?.text === "[" && peek(cursor)?.isJoined))
    return undefined;
  const [, base] = /^([mn])2$/.exec(word) ?? [];
  const isSquare = base !== undefined && !cursor.tokens.some(({ text }) => text === `${base}1` || text === "length");
  return [
    isSquare ? operation("^", quantity({ name: base, depth: 0 }), constant(2)) : quantity({ name: word, depth: 0 }),
  ];
}

function power(cursor: Cursor): Term[] | undefined {
  const sign = take(cursor, "-|+");
  if (sign) return power(cursor)?.map((term) => (sign === "-" ? operation("negate", term) : term));
  const base = firstOf(cursor, number, call, bracketed, subject, dimension);
  return base && take(cursor, "^") ? combine("^", base, power(cursor)) : base;
}

function multiplier(cursor: Cursor): string | undefined {
  const [last, next] = [peek(cursor, -1), peek(cursor)];
  if (last?.kind === "number" && next?.isJoined && (next.kind === "word" || next.text === "(")) {
    // `2n` is twice n in a length, but elsewhere it may be a power that lost its superscript.
    if (last.text === "2" && !cursor.tokens.some(({ text }) => text === "==")) cursor.isDoubtful = true;
    return "*";
  }
  const symbol = take(cursor, "*|/|%") ?? (peek(cursor, 1)?.kind === "symbol" ? undefined : take(cursor, "x"));
  return symbol === "x" ? "*" : symbol;
}

function leftToRight(cursor: Cursor, operand: Rule<Term[]>, operator: Rule<string>): Term[] | undefined {
  let terms = operand(cursor);
  while (terms) {
    const left: Term[] = terms;
    const longer: Term[] | undefined = firstOf(cursor, () => {
      const symbol = operator(cursor);
      return symbol ? combine(symbol, left, operand(cursor)) : undefined;
    });
    if (!longer) break;
    terms = longer;
  }
  return terms;
}

/** `2 * 10^4`, `n * (n - 1) / 2`, `min(k, nums.length)`. */
export function arithmetic(cursor: Cursor): Term[] | undefined {
  return leftToRight(
    cursor,
    () => leftToRight(cursor, power, multiplier),
    () => take(cursor, "+|-"),
  );
}
