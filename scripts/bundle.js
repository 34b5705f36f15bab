// Bundles the TypeScript and the WebAssembly of `target/glue/` into `www/pkg/`.
// The arguments are the modules' names.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { ROOT, siteFiles } from "../bin/site.js";
import { bundle, wasm, write } from "./bundling.js";
import { shortenImports } from "./import-names.js";
import { EMBEDDED, writePackage } from "./package.js";

process.chdir(ROOT);
rmSync("www/pkg", { recursive: true, force: true });
mkdirSync("www/pkg/weights", { recursive: true });

const WORKER_SOURCE = bundle("js/solver/worker.ts");
const COACH_HTML = readFileSync("js/game/coach.html", "utf8");
const NETWORKS = readdirSync("weights")
  .filter((file) => file.endsWith(".bin"))
  .map((file) => file.slice(0, -".bin".length));
writeGame();
for (const name of NETWORKS) writeWeights(name);
for (const name of ["game", "coach", "tutor"]) writeStyles(name);
writePackage(WORKER_SOURCE, NETWORKS);
write("example.js", bundle("js/element/example.ts"));
write("lab.js", bundle("js/lab/lab.ts"));
write("playground.js", bundle("js/playground/playground.ts"));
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

/** Gives a SHA-256 in base64.
 * @param {string | Buffer} contents
 */
function hash(contents) {
  return createHash("sha256").update(contents).digest("base64");
}
