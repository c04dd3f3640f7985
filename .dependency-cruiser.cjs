const { readdirSync } = require("node:fs");
const { join } = require("node:path");

/**
 * The folders of harness/, highest first; docs/development.md says what each is for. A folder may import only from the
 * rows below its own, so folders that share a row cannot import one another.
 */
const ROWS = [
  ["cli", "api"],
  ["serve"],
  ["bin"],
  ["views"],
  ["run", "practice", "compare", "grade", "import", "author"].map((name) => `features/${name}`),
  ["engine/timing", "engine/search"],
  ["engine/judge"],
  ["engine/shrink"],
  ["engine/cases", "engine/checkers", "engine/stats"],
  ["runtime/languages", "runtime/workspace"],
  ["runtime/process"],
  ["runtime/store"],
  ["problem/spec"],
  ["problem/types"],
  ["problem/model"],
];

/** Each holds one file that users' own files point at, and that nothing here imports. */
const RELEASED_PATHS = ["spec", "model"];

const TESTS = "\\.test\\.ts$";
const known = [...ROWS.flat(), ...RELEASED_PATHS];

/** What has no place in the rows would be bound by no rule. */
function unknownIn(parent) {
  return readdirSync(join("harness", parent), { withFileTypes: true }).flatMap((entry) => {
    const path = parent + entry.name;
    if (known.includes(path) || entry.name.startsWith(".") || (parent === "" && entry.isFile())) return [];
    return known.some((folder) => folder.startsWith(`${path}/`)) ? unknownIn(`${path}/`) : [path];
  });
}

const unknown = unknownIn("");
if (unknown.length > 0) throw new Error(`harness/${unknown[0]} is in no layer: give it a row in ${__filename}`);

const importsPointDown = ROWS.flatMap((row, depth) =>
  row.map((folder) => ({
    name: `${folder.replace("/", "-")}-imports-point-down`,
    severity: "error",
    from: { path: `^harness/${folder}/`, pathNot: TESTS },
    to: {
      path: "^(harness|tests|bench)/",
      pathNot: `^harness/(${[folder, ...ROWS.slice(depth + 1).flat()].join("|")})/`,
    },
  })),
);

module.exports = {
  forbidden: [
    ...importsPointDown,
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "only-process-spawns",
      severity: "error",
      from: { path: "^harness/", pathNot: `${TESTS}|^harness/(runtime/process|bin)/|/driver/` },
      to: { path: "^(node:)?child_process$" },
    },
    {
      name: "problem-touches-no-file",
      severity: "error",
      from: { path: "^harness/problem/", pathNot: TESTS },
      to: { path: "^(node:)?(fs|net)" },
    },
    {
      name: "harness-knows-no-problem",
      severity: "error",
      from: { path: "^harness/", pathNot: TESTS },
      to: { path: "^(problems|solutions|cases)/" },
    },
  ],
  // Its parser cannot read JSX. The type checker refuses an import of such a file from outside the page.
  options: { parser: "swc", exclude: { path: "\\.tsx$" }, doNotFollow: { path: "node_modules" } },
};
