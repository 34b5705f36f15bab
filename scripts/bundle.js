// Bundles the TypeScript and the WebAssembly of `target/glue/` into `www/pkg/`.
// The arguments are the modules' names.

import { createHash } from "node:crypto";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { buildSync } from "esbuild";
import { ROOT, siteFiles } from "../bin/site.js";
import { shortenImports } from "./import-names.js";

process.chdir(ROOT);
rmSync("www/pkg", { recursive: true, force: true });
mkdirSync("www/pkg/weights", { recursive: true });

/** The modules that only the library has, inside its own scripts. */
const EMBEDDED = ["library", "textbook"];
const WORKER_SOURCE = bundle("js/solver/worker.ts");
const COACH_HTML = readFileSync("js/game/coach.html", "utf8");
const NETWORKS = readdirSync("weights")
  .filter((file) => file.endsWith(".bin"))
  .map((file) => file.slice(0, -".bin".length));
writeGame();
for (const name of NETWORKS) writeWeights(name);
for (const name of ["game", "coach", "tutor"]) writeStyles(name);
writeLibrary();
write("register.js", bundle("js/offline/register.ts"));
writeServiceWorker();

/** Writes the pages' modules: raw modules, and base64 ones for use from disk. */
function writeGame() {
  for (const name of process.argv
    .slice(2)
    .filter((n) => !EMBEDDED.includes(n))) {
    const script = bundle(`js/game/${name}.ts`, { WORKER_SOURCE, COACH_HTML });
    const part = shortenImports(wasm(name), script);
    const base64 = JSON.stringify(part.wasm.toString("base64"));
    write(`${name}.js`, part.script);
    write(`${name}.wasm`, part.wasm);
    write(`${name}.wasm.js`, `rearrangeLoader.embedded.${name}=${base64};\n`);
  }
}

/** Writes a network's weights: raw, for a page that cannot fetch, and for bundlers.
 * @param {string} name
 */
function writeWeights(name) {
  const bytes = readFileSync(`weights/${name}.bin`);
  const base64 = JSON.stringify(bytes.toString("base64"));
  write(`weights/${name}.bin`, bytes);
  write(
    `weights/${name}.bin.js`,
    `document.currentScript.dataset.base64=${base64};\n`,
  );
  write(`weights/${name}.mjs`, `export default ${base64};\n`);
}

/** Joins a module's style sheet with those that it imports.
 * @param {string} name
 */
function writeStyles(name) {
  const styles = bundle(
    `www/${name}.css`,
    {},
    { external: ["*.svg"], target: "esnext" },
  );
  write(`${name}.css`, styles.replaceAll("../tiles/", "../../tiles/"));
}

/** Writes the library for a script tag, for bundlers and for Node. */
function writeLibrary() {
  const embedded = {
    WORKER_SOURCE,
    LIBRARY_WASM: wasm("library").toString("base64"),
    TEXTBOOK_WASM: wasm("textbook").toString("base64"),
    SOLVER_WASM: wasm("solver").toString("base64"),
  };
  // The console shows class and function names, so these keep theirs.
  const named = { minifyIdentifiers: false, keepNames: true };
  write("rearrange.js", bundle("js/library/globals.ts", embedded, named));
  // A bundler follows only an import whose path is written out.
  const imports = NETWORKS.map(
    (name) => `"${name}":()=>import("./weights/${name}.mjs")`,
  );
  write(
    "rearrange.mjs",
    bundle("js/library/browser.ts", embedded, {
      ...named,
      format: "esm",
      banner: { js: `const WEIGHTS_MODULES={${imports}};` },
    }),
  );
  write(
    "rearrange.node.mjs",
    bundle("js/library/node.ts", embedded, {
      ...named,
      format: "esm",
      platform: "node",
    }),
  );
  write(
    "command.mjs",
    bundle("js/command/main.ts", embedded, {
      format: "esm",
      platform: "node",
      packages: "external",
    }),
  );
  write("lab.js", bundle("js/lab/lab.ts"));
  write("playground.js", bundle("js/playground/playground.ts"));
}

/** Writes the service worker, which changes whenever any file of the site does. */
function writeServiceWorker() {
  const paths = siteFiles(ROOT).filter(
    (path) => !/\.(wasm|bin)\.js$|^sw\.js$/.test(path),
  );
  const hashes = paths.map((path) => hash(readFileSync(path)));
  // Scripts and modules must match each other. Hosts may touch up the rest.
  const checks = paths.map((path, at) => [
    path,
    path.startsWith("www/pkg/") ? `sha256-${hashes[at]}` : "",
  ]);
  const isWeights = (/** @type {string[]} */ [path]) => path.endsWith(".bin");
  const values = {
    RELEASE: hash(hashes.join()),
    FILES: Object.fromEntries(checks.filter((check) => !isWeights(check))),
    WEIGHTS: Object.fromEntries(checks.filter(isWeights)),
  };
  write("offline.js", bundle("js/offline/service-worker.ts", values));
}

/** Bundles an entry, with values written in for some global names.
 * @param {string} entry
 * @param {Record<string, unknown>} values
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, values = {}, options = {}) {
  const define = Object.entries(values).map(([name, value]) => [
    name,
    JSON.stringify(value),
  ]);
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    // The crates name what they import from JavaScript by this folder.
    alias: { js: "./js" },
    format: "iife",
    target: "es2022",
    minifyIdentifiers: true,
    minifySyntax: true,
    minifyWhitespace: true,
    define: Object.fromEntries(define),
    ...options,
    write: false,
  });
  return outputFiles?.[0]?.text ?? "";
}

/** Reads an optimised module.
 * @param {string} name
 */
function wasm(name) {
  return readFileSync(`target/glue/${name}.wasm`);
}

/** Writes a file of the output.
 * @param {string} name
 * @param {string | Buffer} contents
 */
function write(name, contents) {
  writeFileSync(`www/pkg/${name}`, contents);
}

/** Gives a SHA-256 in base64.
 * @param {string | Buffer} contents
 */
function hash(contents) {
  return createHash("sha256").update(contents).digest("base64");
}
