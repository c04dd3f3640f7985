import { type PastedParam, type PastedTask, type PastedType, typeInside } from "../signature/pasted-task.ts";
import { compare, constant, type Fact, inside, optional, quantity, type Site } from "./fact.ts";

/** What the words of a constraint can refer to. */
export interface Names {
  params: PastedParam[];
  methods: string[];
  /** Names such as `start_i`, from `intervals[i] = [start_i, end_i]`, by `spellingKey`. */
  columns: Map<string, Site>;
}

const ROW =
  /\b(\w+)((?:\[[a-z]\])*) ?(?:==?|is|of the form|as) ?[[(] ?([A-Za-z]\w*(?: ?[ij])?(?: ?, ?[A-Za-z]\w*(?: ?[ij])?){1,5}) ?[\])]/g;

/** A subscript survives copying as `start_i`, `starti` or `start i`. */
const spellingKey = (word: string): string => word.replace(/[_ ]/g, "");

export function paramNamed({ params }: Names, word: string): PastedParam | undefined {
  const exact = params.find(({ name, aliases }) => name === word || aliases.includes(word));
  return exact ?? (word.length > 2 ? params.find(({ name }) => name.toLowerCase() === word.toLowerCase()) : undefined);
}

export function siteNamed(names: Names, word: string): Site | undefined {
  const param = paramNamed(names, word);
  if (param) return { name: param.name, depth: 0 };
  const key = spellingKey(word);
  return names.columns.get(key) ?? names.columns.get(`${key}i`) ?? names.columns.get(key.replace(/(?<=.)[ij]$/, ""));
}

export function typeAt(names: Names, { name, depth }: Site): PastedType | undefined {
  return typeInside(names.params.find((param) => param.name === name)?.type, depth);
}

/** The single values that a site holds, however deep its lists nest. */
export function innermost(names: Names, site: Site): Site {
  return typeAt(names, site)?.items ? innermost(names, inside(site)) : site;
}

/** Every site, at any depth, whose type passes the test. */
export function sitesWhere({ params }: Names, test: (type: PastedType, depth: number) => boolean): Site[] {
  const sites = params.flatMap(({ name, type }) => {
    const found: Site[] = [];
    for (let [inner, depth] = [type as PastedType | undefined, 0]; inner; inner = inner.items, depth++)
      if (test(inner, depth)) found.push({ name, depth });
    return found;
  });
  return [...new Map(sites.map((site) => [`${site.name} ${site.depth}`, site])).values()];
}

/** The names, and the lengths of the rows whose columns have names. */
export function readNames(task: PastedTask, sentences: string[]): { names: Names; facts: Fact[] } {
  const names: Names = {
    params: [task.main, ...(task.methods ?? [])].flatMap(({ params }) => params),
    methods: task.methods?.map(({ name }) => name) ?? [],
    columns: new Map(),
  };
  const facts: Fact[] = [];
  for (const [, word = "", subscripts = "", list = ""] of sentences.flatMap((text) => [...text.matchAll(ROW)])) {
    const name = (paramNamed(names, word) ?? paramNamed(names, `${word}s`))?.name;
    const row = { name: name ?? "", depth: paramNamed(names, word) ? subscripts.length / 3 : 1 };
    const columns = list.split(",").map(spellingKey);
    const cell = typeAt(names, { ...row, depth: row.depth + 1 });
    if (!cell || cell.items) continue;
    for (const [column, key] of columns.entries())
      if (!names.columns.has(key)) names.columns.set(key, { ...row, depth: row.depth + 1, column });
    facts.push(optional(compare(quantity(row, "length"), "==", constant(columns.length))));
  }
  for (const row of sitesWhere(names, ({ record }) => record !== undefined)) {
    const fields = typeAt(names, row)?.record?.fields ?? [];
    for (const [column, key] of fields.entries()) names.columns.set(key, { ...row, depth: row.depth + 1, column });
    facts.push(compare(quantity(row, "length"), "==", constant(fields.length)));
  }
  return { names, facts };
}
