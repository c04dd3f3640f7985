import { UserError } from "../../../../problem/model/diagnostic.ts";
import { formatCount } from "../../../../problem/model/text.ts";
import type { Page } from "../page/page.ts";
import { hasLength, isRow, type PastedTask } from "../signature/pasted-task.ts";
import { type Clause, type Fact, namesIn, optional, refine } from "./fact.ts";
import { type Names, readNames, sitesWhere } from "./names.ts";
import { restorePowers } from "./powers.ts";
import { IS_ABOUT_SOLVER, PROMISE } from "./promise-words.ts";
import { readPromise } from "./promises.ts";
import { readSentence } from "./sentence.ts";

const MAX_SENTENCES = 200;
const MAX_SENTENCE_LENGTH = 1000;
const ADVICE =
  /^(you (must|should|may not|cannot|can't|are not)|your |do not |try |could you|can you|this (question|problem) is)/i;

/** What an editor shows beside the constraints. */
const PAGE_WORDS = /^(saved|submit|run( code)?|console|reset|copy|yes|no|ln \d+, col \d+|discover more|\d+ online)$/i;

const namesOf = (fact: Fact): string[] => (fact.kind === "comparison" ? [fact.left, fact.right].flatMap(namesIn) : []);

/** A grid's rows are alike in length even where the constraints bound each row alone. */
function grids(names: Names, text: string): Fact[] {
  const sites = sitesWhere(names, (type, depth) => depth === 0 && isRow(type) && hasLength(type.items));
  const isGrid = (name: string): boolean =>
    /\b(grid|matrix|board|image|maze|cells?|columns?)\b/i.test(`${name} ${text}`) || text.includes(`${name}[0].length`);
  return sites.filter(({ name }) => isGrid(name)).map((site) => optional(refine(site, { rectangular: true })));
}

/** Everything that the paste says about the inputs, constraints first. `readings` are the powers that were restored. */
export function readClauses(page: Page, task: PastedTask): { clauses: Clause[]; readings: string[] } {
  const explained = page.examples
    .flatMap(({ explanation }) => explanation.split("\n"))
    .filter((line) => /guaranteed|you (may|can) assume/i.test(line));

  const all = [...page.constraints, ...page.notes, ...page.sentences, ...explained];
  if (all.length > MAX_SENTENCES || all.some(({ length }) => length > MAX_SENTENCE_LENGTH)) {
    throw new UserError({
      message: `a paste may have ${MAX_SENTENCES} sentences of ${formatCount(MAX_SENTENCE_LENGTH)} characters, and this has more`,
      help: "paste one problem: its statement, examples, constraints and stub",
    });
  }
  const { names, facts: rowLengths } = readNames(task, all);
  const readings: string[] = [];
  const read = (text: string): Clause => {
    const restored = page.keepsPowers ? { text, readings: [] } : restorePowers(text);
    readings.push(...restored.readings);
    return readSentence(text, restored.text, names, task);
  };
  const isAdvice = (text: string): boolean => ADVICE.test(text) && (!PROMISE.test(text) || IS_ABOUT_SOLVER.test(text));
  // Older problems list their constraints under "Note".
  const notes = page.notes
    .filter((text) => !isAdvice(text))
    .map((text) => {
      const clause = read(text);
      return clause.doubt && page.constraints.length > 0 ? readPromise(text, names, task) : clause;
    });
  const stated = [...page.constraints.filter((text) => !isAdvice(text) && !PAGE_WORDS.test(text)).map(read), ...notes];
  const constrained = stated.flatMap(({ facts }) => facts.flatMap(namesOf));
  const known = new Set([...names.params.map(({ name }) => name), ...constrained]);
  // "An array of n integers" matters only if something else speaks of n, or if n is both sides of a grid.
  const promised = [...page.sentences, ...explained].map((text) => {
    const clause = readPromise(text, names, task);
    const mentions = clause.facts.flatMap(namesOf);
    const matters = (name: string): boolean => known.has(name) || mentions.indexOf(name) < mentions.lastIndexOf(name);
    const isSuperseded = (fact: Fact): boolean =>
      fact.kind === "comparison" && fact.operator !== "==" && namesOf(fact).some((name) => constrained.includes(name));
    const isWanted = (fact: Fact): boolean => !fact.isOptional || (namesOf(fact).every(matters) && !isSuperseded(fact));
    return { ...clause, facts: clause.facts.filter(isWanted) };
  });
  const implied: Clause = { text: "", facts: [...(task.facts ?? []), ...rowLengths, ...grids(names, all.join(" "))] };
  const covered = (clause: Clause): Clause =>
    task.covers?.test(clause.text) ? { text: clause.text, facts: clause.facts.map(optional) } : clause;
  return { clauses: [...[...stated, ...promised].map(covered), implied], readings };
}
