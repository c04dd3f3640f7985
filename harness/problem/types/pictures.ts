import type { Picture, TitledPicture } from "../model/node-table.ts";
import { NO_NODE } from "../model/node-table.ts";
import { showValue } from "../model/show-value.ts";
import type { Task } from "../model/task.ts";
import { caseParams } from "../model/task.ts";
import type { Input, Value } from "../model/value.ts";
import type { ValueType } from "../model/value-type.ts";
import { conforms, lengthOf } from "./shared/inspect.ts";

/** More nodes than this are no longer taken in at a glance. */
const MAX_NODES = 31;

function pictureOf(type: ValueType, value: Value | undefined, input: Input): Picture | undefined {
  const { nodes } = type.definition;
  if (!nodes || value === undefined || value === null || !conforms(type, value) || lengthOf(type, value) > MAX_NODES)
    return undefined;
  const { val, links } = nodes.table(type, value, input);
  return { layout: nodes.layout, labels: val.map((held) => showValue(held, 20)), links, notes: {} };
}

/** The structures of nodes in a case that a picture shows better than their written form does. */
export function picturesOf(task: Task, input: Input, results: Record<string, Value | undefined>): TitledPicture[] {
  if (task.kind !== "function") return [];
  const subjects = [
    ...caseParams(task).map(({ name, type }) => ({ title: name, type, value: input[name] })),
    ...Object.entries(results).map(([title, value]) => ({ title, type: task.returns, value })),
  ];
  const marks = subjects.flatMap(({ title, type, value }) =>
    value !== undefined && value !== null && conforms(type, value)
      ? (type.definition.marks?.(type, value, input, title) ?? [])
      : [],
  );
  return subjects.flatMap(({ title, type, value }) => {
    const picture = pictureOf(type, value, input);
    if (!picture || picture.labels.length === 0) return [];
    for (const { row, note } of marks.filter(({ param }) => param === title))
      picture.notes[row] = picture.notes[row] ? `${picture.notes[row]}, ${note}` : note;
    const { next, ...others } = picture.links;
    const isPlainRow = next?.at(-1) === NO_NODE && Object.keys(others).length === 0;
    const saysMore = Object.keys(picture.notes).length > 0 || (next ? !isPlainRow : picture.labels.length > 1);
    return saysMore ? [{ title, picture }] : [];
  });
}
