import { caseParams } from "../../problem/model/task.ts";
import { type Input, type Value, valueAt } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { exactLength, isCollection, isInteger, isSequence } from "../../problem/types/shared/inspect.ts";
import type { Gate } from "./gate.ts";
import { allSites, argumentSites, type SitePath, withValues } from "./sites.ts";

/** Beyond this many values, inner lists are left until the outer ones have been cut. */
const MAX_SITES = 3000;
const FEW = 12;

/** Something that can be cut: one collection, or all those that must be equally long. */
interface Axis {
  length(input: Input): number;
  cut(input: Input, start: number, count: number): Input;
}

const lengthOfValue = (value: Value | undefined): number =>
  typeof value === "string" ? [...value].length : Array.isArray(value) ? value.length : 0;

function without(value: Value, start: number, count: number): Value {
  if (typeof value === "string") return [...value].toSpliced(start, count).join("");
  // A list that is shorter than its fellows, such as the edges of a tree, loses its last items instead.
  return Array.isArray(value) ? value.toSpliced(Math.max(0, Math.min(start, value.length - count)), count) : value;
}

function singleAxis(path: SitePath, fixed = 0): Axis {
  return {
    length: (input) => lengthOfValue(valueAt(input, path)) - fixed,
    cut: (input, start, count) =>
      withValues(input, [[path, without(valueAt(input, path) ?? null, start + fixed, count)]]),
  };
}

/** The params that an exact length reads; a param's own name stands for its length too. */
const tiedTo = (type: ValueType): string[] => exactLength(type)?.names ?? [];

function sharedAxes({ problem: { task } }: Gate): Axis[] {
  if (task.kind !== "function") return [];
  const params = caseParams(task);
  const namesIn = (type: ValueType): string[] => [...tiedTo(type), ...(type.items ? namesIn(type.items) : [])];
  return [...new Set(params.flatMap(({ type }) => namesIn(type)))].map((tie) => {
    const onAxis = (type: ValueType, name?: string): boolean =>
      (name === tie && isCollection(type)) || tiedTo(type).includes(tie);
    const measure = (type: ValueType, value: Value | undefined, name?: string): number =>
      onAxis(type, name)
        ? lengthOfValue(value)
        : type.items && Array.isArray(value)
          ? measure(type.items, value[0])
          : 0;
    return {
      length: (input) => Math.max(0, ...params.map(({ name, type }) => measure(type, input[name], name))),
      cut(input, start, count) {
        const cutValue = (type: ValueType, value: Value, name?: string): Value => {
          const kept = onAxis(type, name) && isSequence(type) ? without(value, start, count) : value;
          const { items } = type;
          return items && namesIn(items).includes(tie) && Array.isArray(kept)
            ? kept.map((item) => cutValue(items, item))
            : kept;
        };
        return Object.fromEntries(params.map(({ name, type }) => [name, cutValue(type, input[name] ?? null, name)]));
      },
    };
  });
}

/** A number may count or point into the list that was cut, and then has to come down with it. */
function withLoweredNumbers(gate: Gate, input: Input, start: number, count: number): Input[] {
  const integers = argumentSites(gate.problem.task, input).filter(
    ({ type, value }) => isInteger(type) && !type.equals && typeof value === "number",
  );
  const one = integers.slice(0, 4).map(({ path, value }) => withValues(input, [[path, (value as number) - count]]));
  const pointers = allSites(gate.problem.task, input, 200).filter(
    ({ type, value }) => typeof value === "number" && value > start && type.range?.high.names.length,
  );
  const moved = pointers.map(({ path, value }): [SitePath, Value] => [path, (value as number) - count]);
  return moved.length === 0 ? one : [...one, withValues(input, moved)];
}

async function cutAxis(gate: Gate, axis: Axis): Promise<void> {
  for (let count = axis.length(gate.best()); count > 0; count = count <= 4 ? count - 1 : Math.ceil(count / 2)) {
    for (let start = 0; start < axis.length(gate.best()); ) {
      const length = axis.length(gate.best());
      const size = Math.min(count, length - start);
      const cut = axis.cut(gate.best(), start, size);
      let accepted = await gate.propose(cut, true);
      const isCheap = length <= FEW || (count * 4 >= length && gate.rank().elements < 2000);
      for (const lowered of !accepted && isCheap ? withLoweredNumbers(gate, cut, start, size) : [])
        accepted ||= await gate.propose(lowered, true);
      // A repair may put back what was cut, so only a shorter axis is a reason to stay.
      if (!accepted || axis.length(gate.best()) >= length) start += length <= FEW ? 1 : count;
    }
  }
}

export async function deleteChunks(gate: Gate): Promise<void> {
  const { task } = gate.problem;
  if (task.kind === "class") await cutAxis(gate, singleAxis(["calls"], 1));
  for (const axis of sharedAxes(gate)) await cutAxis(gate, axis);
  const freeSites = (): SitePath[] =>
    allSites(task, gate.best(), MAX_SITES)
      .filter(({ type }) => isSequence(type) && !exactLength(type))
      .map(({ path }) => path);
  for (let index = 0, paths = freeSites(); index < paths.length; index++) {
    const before = gate.best();
    await cutAxis(gate, singleAxis(paths[index] as SitePath));
    if (gate.best() !== before) paths = freeSites();
  }
}
