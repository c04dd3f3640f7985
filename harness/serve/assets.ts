import { readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { harnessPath, PACKAGE_ROOT } from "../problem/model/package.ts";
import { harnessFingerprints } from "../runtime/store/fingerprint.js";
import { remember } from "../runtime/store/remember.ts";

export interface Assets {
  /** Changes with the code, so that a browser may keep what it has loaded under it. */
  version: string;
  /** By name, such as `main.js`. */
  files: Map<string, string>;
}

/** A language's folder may hold `ID.editor.ts`, which the page loads for a file in that language. */
function editorModules(): Record<string, string> {
  const folder = harnessPath("runtime", "languages");
  const found = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".editor.ts"),
  );
  return Object.fromEntries(found.map((name) => [basename(name, ".ts"), join(folder, name)]));
}

async function bundle(): Promise<Map<string, string>> {
  const { build } = await import("esbuild");
  const client = harnessPath("serve", "client");
  const { outputFiles } = await build({
    entryPoints: {
      main: join(client, "main.tsx"),
      style: join(client, "styles", "style.css"),
      icon: join(client, "icon.svg"),
      ...editorModules(),
    },
    outdir: client,
    write: false,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".svg": "copy" },
    // esbuild reads no tsconfig.json inside node_modules, where an installed kata lies.
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
    logLevel: "silent",
  });
  return new Map(outputFiles.map(({ path, text }) => [relative(client, path), text]));
}

/** The page's scripts and styles, bundled on first use and kept in the cache. */
export async function loadAssets(): Promise<Assets> {
  const version = harnessFingerprints(PACKAGE_ROOT).whole.slice(0, 16);
  return { version, files: await remember(`page-${version}`, bundle) };
}
