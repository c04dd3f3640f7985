import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { digest, readCache, writeCache } from "../runtime/store/cache.js";
import { harnessFingerprints } from "../runtime/store/fingerprint.js";

const packageRoot = join(fileURLToPath(import.meta.url), "..", "..", "..");
/** The one module that reads `import.meta.url`, which the compiled copy has to be told. */
const PACKAGE_MODULE_URL = new URL("../problem/model/package.ts", import.meta.url).href;
const require = createRequire(import.meta.url);

/** Every run needs these, so they are compiled in. Other packages load from node_modules when a command asks. */
const BUNDLED = [
  ...["yaml", "zod", "diff", "commander", "pure-rand", "acorn", "acorn-walk", "@eslint-community/regexpp"],
  ...["picocolors", "fastest-levenshtein", "tiny-open"],
];

/**
 * Loads a TypeScript module of the harness from a compiled copy in the cache, which starts in a tenth of the time that
 * tsx takes. With `KATA_FROM_SOURCE` set, tsx runs the source instead, for stack traces and debuggers.
 * @template T
 * @param {string} entry relative to harness/
 * @returns {Promise<T>}
 */
export async function loadHarness(entry) {
  const file = join(packageRoot, "harness", entry);
  if (process.env.KATA_FROM_SOURCE) {
    const { tsImport } = await import("tsx/esm/api");
    // Without `tsconfig: false`, the `paths` of the user's own project would rewrite our imports.
    return tsImport(pathToFileURL(file).href, { parentURL: import.meta.url, tsconfig: false });
  }
  const fingerprints = harnessFingerprints(packageRoot);
  const key = digest(fingerprints.whole, entry, process.version, process.arch);
  const source = readCache(`harness-${key}`)?.toString() ?? (await compile(file, `harness-${key}`));
  const cachedData = readCache(`bytecode-${key}`);
  const script = new Script(source, { filename: "kata-harness.js", cachedData });
  if (!cachedData || script.cachedDataRejected) {
    // At exit it also holds the functions that were compiled lazily.
    process.once("exit", () => writeCache(`bytecode-${key}`, script.createCachedData()));
  }
  const module = { exports: /** @type {T} */ ({}) };
  script.runInThisContext()(module, require, PACKAGE_MODULE_URL, fingerprints);
  return module.exports;
}

/** @param {string} file @param {string} key @returns {Promise<string>} */
async function compile(file, key) {
  const { build } = await import("esbuild");
  const { dependencies, peerDependencies, optionalDependencies } = require("../../package.json");
  const packages = Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies });
  const { outputFiles } = await build({
    stdin: {
      contents: `require("./runtime/store/fingerprint.js").adoptFingerprints(fingerprints); module.exports = require(${JSON.stringify(file)});`,
      resolveDir: join(packageRoot, "harness"),
    },
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    tsconfigRaw: {},
    minifyWhitespace: true,
    lineLimit: 200,
    logLevel: "silent",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "moduleUrl" },
    banner: { js: '(function (module, require, moduleUrl, fingerprints) { "use strict";' },
    footer: { js: "})" },
    external: packages.filter((name) => !BUNDLED.includes(name)),
  });
  const source = outputFiles[0]?.text ?? "";
  writeCache(key, Buffer.from(source));
  return source;
}
