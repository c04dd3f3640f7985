/** A param, or what lies `depth` subscripts inside it. A name that is no param's is a dimension, such as `n`. */
export interface Site {
  name: string;
  depth: number;
  /** The last subscript, where it is a number: `edges[i][0]`. */
  column?: number | undefined;
  /** In a class, the one method whose param is meant. */
  method?: string | undefined;
}

export interface Quantity extends Site {
  kind: "quantity";
  /** `total` is the sum of the lengths of the site's items. */
  measure: "value" | "length" | "total";
}

export type Term =
  | { kind: "number"; value: number; source: string }
  | Quantity
  | { kind: "operation"; operator: string; operands: Term[] }
  /** JavaScript that reads these params. */
  | { kind: "code"; source: string; names: string[] };

export interface Comparison {
  kind: "comparison";
  left: Term;
  operator: "<" | "<=" | "==" | "!=";
  right: Term;
}

export interface Refinement {
  sorted?: boolean;
  /** Sorted, and then turned so that it starts somewhere else. */
  rotated?: boolean;
  distinct?: boolean;
  /** All its items have one length. */
  rectangular?: boolean;
  alphabet?: string;
  oneOf?: (number | string)[];
  /** A condition on `it`. */
  where?: string;
}

export type Fact = (
  | Comparison
  | { kind: "refinement"; site: Site; refinement: Refinement }
  | { kind: "calls"; most: Term }
  | { kind: "when"; method: string; condition: string }
) & {
  /** It narrows the inputs to be on the safe side, so it can be dropped without a word if the examples disagree. */
  isOptional?: boolean;
};

/** One sentence of the paste, and what was made of it. */
export interface Clause {
  text: string;
  facts: Fact[];
  /** Why it is not wholly enforced. */
  doubt?: string | undefined;
}

export const NOT_UNDERSTOOD = "not understood";

export const constant = (value: number): Term => ({ kind: "number", value, source: String(value) });

export const operation = (operator: string, ...operands: Term[]): Term => ({ kind: "operation", operator, operands });

export const quantity = (site: Site, measure: Quantity["measure"] = "value"): Quantity => ({
  ...site,
  kind: "quantity",
  measure,
});

export const compare = (left: Term, operator: Comparison["operator"], right: Term): Fact => ({
  kind: "comparison",
  left,
  operator,
  right,
});

export const refine = (site: Site, refinement: Refinement): Fact => ({ kind: "refinement", site, refinement });

export const optional = (fact: Fact): Fact => ({ ...fact, isOptional: true });

export const inside = ({ name, depth, method }: Site): Site => ({ name, depth: depth + 1, method });

export const around = ({ name, depth, method }: Site): Site => ({ name, depth: depth - 1, method });

export function quantitiesIn(term: Term): Quantity[] {
  if (term.kind === "operation") return term.operands.flatMap(quantitiesIn);
  return term.kind === "quantity" ? [term] : [];
}

export function namesIn(term: Term): string[] {
  if (term.kind === "operation") return term.operands.flatMap(namesIn);
  return term.kind === "quantity" ? [term.name] : term.kind === "code" ? term.names : [];
}

/** Undefined unless every term is the value of a site. */
export function sitesOf(terms: Term[] | undefined): Site[] | undefined {
  return terms?.every((term) => term.kind === "quantity" && term.measure === "value") ? (terms as Site[]) : undefined;
}
