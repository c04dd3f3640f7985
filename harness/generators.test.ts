import { expect, test } from "vitest";
import { seededRandom } from "./engine/cases/random.ts";
import { corridor, countComponents, graphEdges, intervals, treeEdges, walk, words } from "./generators.ts";

const SIZES = [1, 2, 3, 5, 9, 40];
const isBeside = ([row, column], [otherRow, otherColumn]) =>
  Math.abs(row - otherRow) + Math.abs(column - otherColumn) === 1;

test.for(SIZES)("trees and graphs of %i nodes keep their promises", (nodes) => {
  const random = seededRandom("graphs", nodes);
  for (const shape of ["random", "path", "star", "deep"]) {
    const edges = treeEdges(random, nodes, shape);
    expect([edges.length, countComponents(nodes, edges)]).toEqual([nodes - 1, 1]);
  }
  expect(countComponents(nodes, [])).toBe(nodes);
  let edges = graphEdges(random, nodes, 2 * nodes, { kind: "acyclic", connected: true });
  expect(countComponents(nodes, edges)).toBe(1);
  expect(new Set(edges.map((edge) => edge.toSorted().join())).size).toBe(
    Math.min(2 * nodes, (nodes * (nodes - 1)) / 2),
  );
  for (let round = 0; round < nodes; round++) edges = edges.filter(([from]) => edges.some(([, to]) => to === from));
  expect(edges).toEqual([]);
});

test.for(SIZES)("paths through a grid of %i rows never jump or cross themselves", (rows) => {
  for (const cells of [corridor(rows, 4), walk(seededRandom("walk", rows), rows, 4, 30)]) {
    expect(cells.slice(1).filter((cell, at) => !isBeside(cell, cells[at]))).toEqual([]);
    expect(new Set(cells.map(String)).size).toBe(cells.length);
  }
});

test.for(SIZES)("%i intervals or words keep within their bounds", (count) => {
  const random = seededRandom("lists", count);
  for (const layout of ["random", "apart", "touching", "nested"]) {
    const made = intervals(random, count, 5, 500, layout);
    expect(made.filter(([start, end]) => start >= 5 && start < end && end <= 500)).toHaveLength(count);
  }
  const made = words(random, count, 2, 6, "abc");
  expect(new Set(made.filter((word) => /^[abc]{2,6}$/.test(word))).size).toBe(count);
});
