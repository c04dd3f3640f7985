import fc from "fast-check";

/**
 * Random specs, each with a validator of its own that shares no code with the harness's. A type here is
 * `{ spec, holds(value, params) }`.
 */

const integer = fc
  .tuple(fc.integer({ min: -30, max: 30 }), fc.constantFrom(0, 1, 5, 100, 1e6), fc.constantFrom("int", "long"))
  .map(([low, width, type]) => ({
    spec: { type, range: `${low}..${low + width}` },
    holds: (value) => Number.isInteger(value) && value >= low && value <= low + width,
    variety: width + 1,
  }));

const scalar = fc.oneof(
  { weight: 4, arbitrary: integer },
  fc.constantFrom(
    { spec: { type: "int", range: "1..n" }, holds: (value, { n }) => value >= 1 && value <= n, variety: 1 },
    {
      spec: { type: "int", range: "0..999", where: "it % 3 === 1" },
      holds: (value) => value % 3 === 1 && value < 1000,
      variety: 300,
    },
    { spec: { type: "float", range: "-1..2.5" }, holds: (value) => value >= -1 && value <= 2.5, variety: 100 },
    {
      spec: { type: "bigint", range: "-5..10**25" },
      holds: (value) => typeof value === "bigint" && value >= -5n && value <= 10n ** 25n,
      variety: 100,
    },
    { spec: "bool", holds: (value) => typeof value === "boolean", variety: 2 },
    { spec: { type: "char", alphabet: "x-z" }, holds: (value) => /^[x-z]$/.test(value), variety: 3 },
    {
      spec: { type: "string", oneOf: ["up", "down"] },
      holds: (value) => value === "up" || value === "down",
      variety: 2,
    },
    {
      spec: { type: "string", length: "0..12", alphabet: "01" },
      holds: (value) => /^[01]{0,12}$/.test(value),
      variety: 100,
    },
    {
      spec: { type: "string", pattern: "(ab|c)+-?\\d{1,2}", length: "2..9" },
      holds: (value) => /^(ab|c)+-?\d{1,2}$/.test(value) && value.length <= 9,
      variety: 100,
    },
  ),
);

const lengths = fc.constantFrom(
  { length: "0..20", fits: (count) => count <= 20, least: 0 },
  { length: "2..9", fits: (count) => count >= 2 && count <= 9, least: 2 },
  { length: 2, fits: (count) => count === 2, least: 2 },
  { length: "n", fits: (count, { n }) => count === n, least: 12 },
  { length: "n - 1", fits: (count, { n }) => count === n - 1, least: 12 },
  { length: "0..n", fits: (count, { n }) => count <= n, least: 0 },
);

function collection(item, names) {
  return fc
    .tuple(item, lengths, fc.constantFrom(...names), fc.boolean(), fc.boolean())
    .map(([items, { length, fits, least }, type, wantSorted, wantDistinct]) => {
      const isTree = type === "binary-tree";
      const sorted = wantSorted && !isTree && items.variety !== undefined;
      const distinct = wantDistinct && items.variety >= Math.max(1, least);
      const holds = (value, params) => {
        const members = isTree ? value.filter((node) => node !== null) : value;
        const isOrdered = members.every((member, index) => index === 0 || members[index - 1] <= member);
        return (
          fits(members.length, params) &&
          members.every((member) => items.holds(member, params)) &&
          (!sorted || isOrdered) &&
          (!distinct || new Set(members).size === members.length)
        );
      };
      return { spec: { type, length, items: items.spec, sorted, distinct }, holds };
    });
}

const flat = collection(scalar, ["list", "list", "linked-list", "binary-tree"]);
const nullable = scalar.map(({ spec, holds }) => ({
  spec: { ...(typeof spec === "string" ? { type: spec } : spec), nullable: true },
  holds: (value, params) => value === null || holds(value, params),
}));
const anyType = fc.oneof(scalar, nullable, flat, flat, collection(flat, ["list"]));
const side = { type: "int", range: "1..12" };

const functionSpec = fc.tuple(anyType, anyType).map(([a, b]) => ({
  text: JSON.stringify({ function: "f", params: { a: a.spec, n: side, b: b.spec }, returns: "int" }),
  holds: (input) => input.n >= 1 && input.n <= 12 && a.holds(input.a, input) && b.holds(input.b, input),
}));

const classSpec = fc.oneof(scalar, flat).map((item) => ({
  text: JSON.stringify({
    class: "Bag",
    constructor: { params: { n: side } },
    methods: {
      add: { params: { item: item.spec }, when: "count.add - count.take < n" },
      take: { returns: "int", when: "count.add > count.take" },
    },
    calls: "1..30",
  }),
  holds({ calls: [[name, n], ...calls] }) {
    let held = 0;
    const isAllowed = ([method, value]) => (method === "add" ? ++held <= n && item.holds(value, { n }) : --held >= 0);
    return name === "Bag" && calls.length >= 1 && calls.length <= 30 && calls.every(isAllowed);
  },
}));

export const arbitrarySpec = fc.oneof({ weight: 4, arbitrary: functionSpec }, classSpec);
