// Writes the package's part of `www/pkg/`: for a script tag, bundlers and Node.
// The lab's script is here too, since it holds all of the package.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle, bundleAll, wasm, write } from "./bundling.js";

/** Each is a file of its own, so that a bundler can leave it out. */
const PARTS = {
  card: "makeCard",
  deque: "makeDeque",
  arrangements: "arrangements",
  puzzle: "makePuzzle, readBoards",
  search: "search, checkHeuristic",
};
const SOLVING = "solve, generate, checkSolution";
/** The console shows class and function names, so these keep theirs. */
const NAMED = { minifyIdentifiers: false, keepNames: true };

/** Writes every entry.
 * @param {string} WORKER_SOURCE
 * @param {string[]} networks
 * @param {string} catalogue
 */
export function writePackage(WORKER_SOURCE, networks, catalogue) {
  const modules = ["cards", "words", "puzzle", "textbook", "solver"].map(
    (name) => [`${name.toUpperCase()}_WASM`, wasm(name).toString("latin1")],
  );
  const values = { WORKER_SOURCE, ...Object.fromEntries(modules) };
  write("rearrange.js", bundle("js/library/globals.ts", values, NAMED));
  write(
    "lab.js",
    bundle("js/lab/lab.ts", values, {
      ...NAMED,
      alias: {
        js: "./js",
        "csv-stringify/sync": "csv-stringify/browser/esm/sync",
      },
    }),
  );
  writeModules(values, networks);
  writeCommonJs(values);
  writeElement(catalogue);
}

/** Writes the ES modules, which share their chunks with the command.
 * @param {Record<string, unknown>} values
 * @param {string[]} networks
 */
function writeModules(values, networks) {
  const parts = [...Object.keys(PARTS), "browser", "node"];
  const files = bundleAll(values, {
    ...NAMED,
    entryPoints: [
      ...parts.map((part) => ({
        in: `js/library/${part}.ts`,
        out: `part-${part}`,
      })),
      { in: "js/command/main.ts", out: "command" },
    ],
    format: "esm",
    platform: "neutral",
    packages: "external",
    splitting: true,
    chunkNames: "part-[hash]",
    outdir: "www/pkg",
    outExtension: { ".js": ".mjs" },
  });
  // A bundler follows only an import whose path is written out.
  const imports = networks.map(
    (name) => `"${name}":()=>import("./weights/${name}.mjs")`,
  );
  for (const { path, text } of files) {
    const head = path.endsWith("part-browser.mjs")
      ? `const WEIGHTS_MODULES={${imports}};`
      : "";
    // Each chunk imports what it uses, so one that is only named can go.
    write(
      basename(path),
      head + text.replace(/import"\.\/part-\w+\.mjs";/g, ""),
    );
  }
  for (const [file, solver] of [
    ["rearrange.mjs", "browser"],
    ["rearrange.node.mjs", "node"],
  ]) {
    const lines = Object.entries({ ...PARTS, [solver]: SOLVING }).map(
      ([part, names]) => `export { ${names} } from "./part-${part}.mjs";\n`,
    );
    write(file, lines.join(""));
  }
}

/** Writes the entry and the types for a Node that cannot `require` an ES module.
 * @param {Record<string, unknown>} values
 */
function writeCommonJs(values) {
  const script = bundle("js/library/common.ts", values, {
    ...NAMED,
    format: "cjs",
    platform: "node",
    define: { "import.meta.url": "HERE" },
    banner: {
      js: '"use strict";const HERE=require("node:url").pathToFileURL(__filename);',
    },
  });
  write("rearrange.cjs", script);
  write("rearrange.d.cts", readFileSync("js/library/rearrange.d.ts"));
}

/** Writes the custom element, as one script with its module, its styles and the
 * board's messages.
 * @param {string} catalogue
 */
function writeElement(catalogue) {
  const ELEMENT_CSS = bundle(
    "js/element/element.css",
    {},
    { external: ["*.svg"], target: "esnext" },
  );
  const script = bundle("js/element/element.ts", {
    ELEMENT_CSS,
    ELEMENT_WASM: wasm("element").toString("latin1"),
    CATALOGUE: catalogue,
  });
  write("element.js", script);
  write("element.cjs", script);
  write("element.d.cts", readFileSync("js/element/types.d.ts"));
}

/** Writes `rearrange/scan`, for bundlers, for Node and for its `require`.
 * @param {string} SCANNER_SOURCE
 */
export function writeScanner(SCANNER_SOURCE) {
  const SCANNER_WASM = wasm("scanner").toString("latin1");
  const values = { SCANNER_SOURCE, SCANNER_WASM };
  /** @type {[string, string, import("esbuild").BuildOptions][]} */
  const entries = [
    ["scan.mjs", "browser", { format: "esm" }],
    ["scan.node.mjs", "node", { format: "esm", platform: "node" }],
    ["scan.cjs", "node", { format: "cjs", platform: "node" }],
  ];
  for (const [file, entry, options] of entries) {
    write(
      file,
      bundle(`js/scan/${entry}.ts`, values, { ...NAMED, ...options }),
    );
  }
  write("scan.d.cts", readFileSync("js/scan/types.d.ts"));
}
