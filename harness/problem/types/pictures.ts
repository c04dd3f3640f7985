import { NO_NODE, type NodePicture, type Picture, type TitledPicture } from "../model/node-table.ts";
import type { PictureKind } from "../model/picture.ts";
import { showValue } from "../model/show-value.ts";
import { caseParams, type Task } from "../model/task.ts";
import type { Input, Value } from "../model/value.ts";
import type { Mark, ValueType } from "../model/value-type.ts";
import { listPicture } from "./list-pictures.ts";
import { differingNodes } from "./node-differences.ts";
import { isListOfLists, pictureKindOf } from "./picture-kinds.ts";
import { conforms, lengthOf } from "./shared/inspect.ts";

/** More nodes than this are no longer taken in at a glance. */
const MAX_NODES = 31;

/** How two results are compared. There is none where several answers are right. */
export interface Matching {
  isOrdered: boolean;
  matches(one: Value, other: Value): boolean;
}

interface Subject {
  title: string;
  type: ValueType;
  value: Value;
}

function unmarkedPicture({ type, value }: Subject, input: Input): NodePicture | undefined {
  const { nodes } = type.definition;
  if (!nodes || lengthOf(type, value) > MAX_NODES) return undefined;
  const { val, links } = nodes.table(type, value, input);
  return { layout: nodes.layout, labels: val.map((held) => showValue(held, 20)), links, notes: {} };
}

function nodePicture(subject: Subject, input: Input, marks: Mark[], other?: Subject): NodePicture | undefined {
  const picture = unmarkedPicture(subject, input);
  if (!picture || picture.labels.length === 0) return undefined;
  for (const { row, note } of marks.filter(({ param }) => param === subject.title))
    picture.notes[row] = picture.notes[row] ? `${picture.notes[row]}, ${note}` : note;
  const { next, ...others } = picture.links;
  const isPlainRow = next?.at(-1) === NO_NODE && Object.keys(others).length === 0;
  const saysMore = Object.keys(picture.notes).length > 0 || (next ? !isPlainRow : picture.labels.length > 1);
  if (!saysMore) picture.isPlain = true;
  const counterpart = other && unmarkedPicture(other, input);
  return counterpart ? { ...picture, differing: differingNodes(picture, counterpart) } : picture;
}

/** A result seldom declares its lengths, but one with the sides of a grid that was given is a grid too. */
function resultKind(type: ValueType, right: Value | undefined, grid: Value | undefined): PictureKind | undefined {
  const kind = pictureKindOf(type);
  if (kind || !isListOfLists(type) || !Array.isArray(right) || !Array.isArray(grid)) return kind;
  const sides = (rows: Value[]): string =>
    [rows.length, ...new Set(rows.map((row) => (row as Value[] | null)?.length))].sort().join();
  return sides(right) === sides(grid) ? "grid" : undefined;
}

function withSharedAxis(pictures: TitledPicture[]): TitledPicture[] {
  const ends = pictures.flatMap(({ picture }) =>
    picture.layout === "intervals" ? picture.intervals.flatMap(({ from, to }) => [from, to]) : [],
  );
  const stops = [...new Set(ends)].sort((a, b) => a - b);
  return pictures.map(({ title, picture }) => ({
    title,
    picture: picture.layout === "intervals" ? { ...picture, stops } : picture,
  }));
}

/**
 * The values in a case that a picture shows better than their written form does. The first of `results` is the right
 * one. With `matching`, two results have their differences marked.
 */
export function picturesOf(
  task: Task,
  input: Input,
  results: Record<string, Value | undefined>,
  matching?: Matching,
): TitledPicture[] {
  if (task.kind !== "function") return [];
  const drawable = (title: string, type: ValueType, value: Value | undefined): Subject[] =>
    value !== undefined && value !== null && conforms(type, value) ? [{ title, type, value }] : [];
  const params = caseParams(task).flatMap(({ name, type }) => drawable(name, type, input[name]));
  const answers = Object.entries(results).flatMap(([title, value]) => drawable(title, task.returns, value));
  const subjects = [...params, ...answers];
  const marks = subjects.flatMap(({ title, type, value }) => type.definition.marks?.(type, value, input, title) ?? []);
  const grid = params.find(({ type }) => pictureKindOf(type) === "grid")?.value;
  const isUnordered = matching?.isOrdered === false;
  const answerKind = isUnordered ? task.returns.picture : resultKind(task.returns, Object.values(results)[0], grid);
  const pictureOf = (subject: Subject): Picture | undefined => {
    const isAnswer = answers.includes(subject);
    const kind = isAnswer ? answerKind : pictureKindOf(subject.type);
    const other = matching && isAnswer ? answers.find((answer) => answer !== subject) : undefined;
    if (!kind) return nodePicture(subject, input, marks, isUnordered ? undefined : other);
    // Rows that may come in any order cannot be compared place by place.
    const isCompared = other && matching && !(isUnordered && (kind === "grid" || kind === "adjacency"));
    return listPicture(
      kind,
      subject.value,
      grid,
      isCompared ? { value: other.value, matches: matching.matches } : undefined,
    );
  };
  return withSharedAxis(
    subjects.flatMap((subject) => {
      const picture = pictureOf(subject);
      return picture ? [{ title: subject.title, picture }] : [];
    }),
  );
}
