import { constantOf } from "../bounds/terms.ts";
import { isRow, type PastedTask, samplesInside } from "../signature/pasted-task.ts";
import { callLimit, neverEmpty } from "./calls.ts";
import { comparisons, mixesPositions, withoutAbs } from "./comparisons.ts";
import { type Cursor, firstOf, peek, series, skip, take } from "./cursor.ts";
import {
  around,
  type Clause,
  type Fact,
  inside,
  NOT_UNDERSTOOD,
  optional,
  quantity,
  refine,
  type Site,
} from "./fact.ts";
import { type Names, paramNamed, sitesWhere } from "./names.ts";
import { predicate } from "./predicates.ts";
import { reference } from "./references.ts";
import { subject } from "./subjects.ts";
import { tokenize } from "./tokens.ts";

const MAX_TOKENS = 120;
const MAX_BRACKETS = 5;
const OPENINGS =
  "it is guaranteed|it's guaranteed|you may assume|you can assume|assume|note|that|also ,|:|" +
  "the input is generated such|the test cases are generated such|the test cases are generated so";
const ASIDES =
  ", inclusive|inclusive|( inclusive )|for all valid i|for all i != j|for i != j|for all i and j|for all i , j|" +
  "for all i|for each i|for every i|if it is nonempty|only|in total";

/** "(i.e., ...)" only says the same again. */
function skipAsides(cursor: Cursor): void {
  skip(cursor, ASIDES);
  if (!take(cursor, ". ( i . e|( i . e|( e . g|( that is")) return;
  for (let depth = 1; depth > 0 && peek(cursor); cursor.at++)
    depth += { "(": 1, ")": -1 }[peek(cursor)?.text ?? ""] ?? 0;
}

function described(cursor: Cursor): Fact[] | undefined {
  const terms = series(cursor, subject, ", and|and|,");
  const facts = terms && predicate(cursor, terms, true);
  while (terms && facts) {
    const more = firstOf(cursor, () => {
      skipAsides(cursor);
      skip(cursor, ",|and|that|which");
      return predicate(cursor, terms, false);
    });
    if (!more) break;
    facts.push(...more);
  }
  return facts;
}

/** A tree of at most N nodes is at most N deep. For a small N that would leave too few trees. */
function depthLimit(cursor: Cursor): Fact[] | undefined {
  skip(cursor, "the|maximum");
  if (!take(cursor, "height of|depth of")) return undefined;
  const counts = subject(cursor)?.flatMap((term) => (term.kind === "quantity" ? [quantity(term, "length")] : []));
  const facts = counts && predicate(cursor, counts, true);
  const isRoomy = (fact: Fact): boolean => fact.kind === "comparison" && (constantOf(fact.right) ?? 0) >= 100;
  return facts?.every(isRoomy) ? facts : undefined;
}

/** "All the pairs (u_i, v_i) are unique". */
function distinctColumns(cursor: Cursor): Fact[] | undefined {
  skip(cursor, "all|the|each|pairs|pair|points|edges|of|values");
  const terms = take(cursor, "(|[") && series(cursor, reference, ",");
  const [first] = terms || [];
  if (!terms || first?.kind !== "quantity" || first.depth !== 2) return undefined;
  if (!take(cursor, ")|]") || !take(cursor, "are|is") || !take(cursor, "unique|distinct")) return undefined;
  const columns = terms.map((term) => (term.kind === "quantity" && term.name === first.name ? term.column : undefined));
  if (columns.includes(undefined)) return undefined;
  const list = around(around(first));
  const all = [...cursor.names.columns.values()].filter(({ name }) => name === first.name);
  const key = `[${columns.map((column) => `row[${column}]`).join(", ")}].join()`;
  return [
    refine(
      list,
      all.length === columns.length
        ? { distinct: true }
        : { where: `new Set(it.map((row) => ${key})).size === it.length` },
    ),
  ];
}

/** `edges[i] == [u_i, v_i]` gives names, which have been read already. */
function rowNames(cursor: Cursor): Fact[] | undefined {
  const columns = reference(cursor) && take(cursor, "== [|== (") ? series(cursor, reference, ",") : undefined;
  const areColumns = columns?.every((term, at) => term.kind === "quantity" && term.column === at);
  return areColumns && take(cursor, "]|)") ? [] : undefined;
}

function edgeList(names: Names, noun: string): Site | undefined {
  const lists = sitesWhere(names, (type, depth) => depth === 0 && isRow(type) && isRow(type.items));
  const site = lists.length === 1 ? lists[0] : lists.find(({ name }) => name === noun);
  const rows = samplesInside(paramNamed(names, site?.name ?? "")?.samples ?? [], 1);
  const hasColumns = [...names.columns.values()].some(({ name }) => name === site?.name);
  return hasColumns && rows.every((row) => Array.isArray(row) && row.length >= 2) ? site : undefined;
}

/** "There are no self-loops or repeated edges". An edge and its reverse count as one, which is the narrower reading. */
function simpleGraph(cursor: Cursor): Fact[] | undefined {
  if (!take(cursor, "there are no|there is no|there will be no|the graph has no|the graph contains no|no"))
    return undefined;
  const fault = (): Fact[] | undefined => {
    take(cursor, "no");
    const isLoop = take(cursor, "selfloops|selfloop|self - edges|self edges");
    const noun = isLoop
      ? "edges"
      : take(cursor, "repeated|duplicate|duplicated|parallel|multiple") && take(cursor, "edges|connections|roads");
    const site = noun ? edgeList(cursor.names, noun) : undefined;
    const where = "new Set(it.map((row) => row.slice(0, 2).sort().join())).size === it.length";
    return site && [isLoop ? refine(inside(site), { where: "it[0] !== it[1]" }) : refine(site, { where })];
  };
  return series(cursor, fault, "and|or|nor|,");
}

/**
 * The facts that one sentence states. If it goes on in a way that the grammar does not know, the facts so far are kept,
 * since they can only narrow the inputs, and the clause has a doubt.
 */
export function readSentence(text: string, restored: string, names: Names, task: PastedTask): Clause {
  const tokens = tokenize(restored);
  const cursor: Cursor = { tokens, at: 0, names };
  const isTooLong = tokens.length > MAX_TOKENS || restored.split(/[(|]/).length > 2 * MAX_BRACKETS;
  const part = (): Fact[] | undefined => {
    skip(cursor, OPENINGS);
    const facts = firstOf(
      cursor,
      callLimit,
      rowNames,
      comparisons,
      distinctColumns,
      depthLimit,
      described,
      simpleGraph,
      () => neverEmpty(cursor, task),
    );
    skipAsides(cursor);
    return facts;
  };
  const facts = isTooLong ? undefined : series(cursor, part, ", and|and|&&|;|, where|where|,")?.flatMap(withoutAbs);
  skip(cursor, ".|;|,");
  if (!facts) return { text, facts: [], doubt: NOT_UNDERSTOOD };
  const plain = facts.filter((fact) => !mixesPositions(restored, fact));
  if (plain.length < facts.length) return { text, facts: plain, doubt: "it compares any two positions" };
  // After "or", "unless" or "if", what came before need not hold.
  if (take(cursor, "or|unless|if|when")) return { text, facts: facts.map(optional), doubt: NOT_UNDERSTOOD };
  if (peek(cursor)) return { text, facts, doubt: "understood only in part" };
  return {
    text,
    facts,
    doubt: cursor.isDoubtful ? "read as a product, but it may have lost a superscript" : undefined,
  };
}
