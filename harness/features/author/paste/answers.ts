import { clip } from "../../../problem/model/text.ts";
import type { Written } from "../../../problem/spec/pasted/literal.ts";
import { type Clause, NOT_UNDERSTOOD } from "./constraints/fact.ts";
import { restoreStatementPowers } from "./constraints/powers.ts";
import { ALSO_RIGHT } from "./other-answers.ts";
import { hasNodes, isNumber, isRow, isWhole, type PastedTask, type PastedType } from "./signature/pasted-task.ts";

/** When a result is right. */
export interface Answers {
  compare?: string | { tolerance: number; order?: string | undefined } | undefined;
  /** The sentence that allows several results, which only a `check` hook can judge. */
  several?: string | undefined;
  notes: string[];
}

const USUAL_TOLERANCE = 1e-5;
const ANY_ORDER =
  /\b(answers?|return(ed)?|outputs?|results?)\b.{0,200}\b(any|either|arbitrary|whatever) order|\border\b.{0,200}\b(does ?n[o']t|do not) matter|\bregardless of (the )?order|\border of the elements may be changed/i;
const LISTS_ALL =
  /\b(return|find|generate|report)s? ((an?|the) (\w+ )?(list|array) (of|containing|with|that contains) )?(all|every)\b|\blist of (grid )?(coordinates|cells)/i;
const HAS_ORDER = /\border\b|\bsorted\b|lexicograph|\b\w+\[i\] is\b|left to right/i;
const OF_SETS = /\b(subsets?|combinations?|triplets?|triples|quadruplets?|group(s|ed)?|power set|in the lists)\b/i;
const TOLERANCE = /(?:within|error|differ|tolerance|precision|accura)\D{0,60}?(10 ?\^ ?\(?-\d+|1e-\d+|0\.0*1)\b/i;
const SEVERAL =
  /\b(return|output|print|give|choose) ((?!if\b)\w+ )?(any|either)\b(?! order)|\breturn (?:(?!if\b)\w+ ){0,4}any (one )?of th|\bany (one )?(of them|valid|such|possible|correct)\b.{0,200}\baccepted|\b(at random|randomly|a random)\b.{0,200}\breturn|\breturns? (an? )?(random|uniform)|\bany (\w+ ){1,2}(is|will be) accepted/i;

const holdsFloats = (type: PastedType | undefined): boolean =>
  isNumber(type) ? !isWhole(type) : type !== undefined && holdsFloats(type.items);

/** Rows that differ only in their order show that order matters within a row. */
function hasReorderedRows(output: Written): boolean {
  const rows = Array.isArray(output) ? output.filter(Array.isArray) : [];
  const keys = (key: (row: Written[]) => unknown): number => new Set(rows.map((row) => JSON.stringify(key(row)))).size;
  return keys((row) => row.toSorted()) < keys((row) => row);
}

function orderOf(task: PastedTask, results: PastedType[], sentences: string[], notes: string[]): string | undefined {
  const text = sentences.join(" ");
  const isSaid = sentences.some((sentence) => ANY_ORDER.test(sentence));
  const isImplied = !task.methods && LISTS_ALL.test(text) && !HAS_ORDER.test(text);
  if (!results.some((type) => isRow(type) && !hasNodes(type)) || !(isSaid || isImplied)) return undefined;
  const isDeep =
    results.some(({ items }) => isRow(items)) &&
    OF_SETS.test(text) &&
    !/permutation|\bpaths?\b|subsequence/i.test(text) &&
    !task.cases.some(({ output }) => hasReorderedRows(output));
  const inner = isDeep ? ", and so may the items within each" : "";
  if (!isSaid || isDeep) notes.push(`the results may come in any order${inner}; if that is wrong, change \`compare\``);
  return isDeep ? "unordered-deep" : "unordered";
}

/** Whether a constraint only says how answers are compared. */
export function isAboutAnswers({ text, doubt }: Clause): boolean {
  return (
    doubt === NOT_UNDERSTOOD &&
    !/guarantee|unique/i.test(text) &&
    (ANY_ORDER.test(text) || TOLERANCE.test(restoreStatementPowers(text).text))
  );
}

export function readAnswers(task: PastedTask, sentences: string[]): Answers {
  const changed = task.main.params.find(({ name }) => name === task.result)?.type;
  const results = [changed, ...[task.main, ...(task.methods ?? [])].map(({ returns }) => returns)].filter(
    (type) => type !== undefined,
  );
  const notes: string[] = [];
  const explained = task.cases.flatMap(({ explanation }) => explanation.split("\n")).map((line) => clip(line, 500));
  const order = orderOf(task, results, [...sentences, ...explained.filter((line) => ANY_ORDER.test(line))], notes);
  const several =
    sentences.find((sentence) => SEVERAL.test(sentence)) ??
    (order ? undefined : explained.find((line) => ALSO_RIGHT.test(line)));
  if (!results.some(holdsFloats)) return { compare: order, several, notes };
  const written = TOLERANCE.exec(restoreStatementPowers(sentences.join(" ")).text)?.[1];
  if (!written) notes.push(`no tolerance is given, so numbers match within ${USUAL_TOLERANCE}`);
  const tolerance = written ? Number(written.replace(/^10 ?\^ ?\(?/, "1e")) : USUAL_TOLERANCE;
  return { compare: { tolerance, order }, several, notes };
}
