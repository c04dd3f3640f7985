/** The folders of harness/, highest first. A folder may import only from rows below its own. */
const LAYERS = [
  ["cli"],
  ["api"],
  ["grade", "compare", "practice", "importers", "authoring"],
  ["judge", "reporters"],
  ["shrink"],
  ["cases", "languages", "workspace"],
  ["spec", "checkers", "stats", "process"],
  ["store"],
  ["model"],
];

const TESTS = "\\.test\\.ts$|^harness/(e2e|bench)/";

const importsPointDown = LAYERS.flatMap((row, depth) =>
  row.map((folder) => ({
    name: `${folder}-imports-point-down`,
    severity: "error",
    from: { path: `^harness/${folder}/`, pathNot: TESTS },
    to: { path: "^harness/", pathNot: `^harness/(${[folder, ...LAYERS.slice(depth + 1).flat()].join("|")})/` },
  })),
);

module.exports = {
  forbidden: [
    ...importsPointDown,
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "only-process-spawns",
      severity: "error",
      from: { pathNot: `${TESTS}|^harness/(process|bin)/|/driver/` },
      to: { path: "^(node:)?child_process$" },
    },
    {
      name: "model-does-no-io",
      severity: "error",
      from: { path: "^harness/model/", pathNot: TESTS },
      to: { path: "^(node:)?(fs|net|os)" },
    },
    {
      name: "harness-knows-no-problem",
      severity: "error",
      from: { pathNot: TESTS },
      to: { path: "^(problems|solutions|cases)/" },
    },
  ],
  options: { parser: "swc", doNotFollow: { path: "node_modules" } },
};
