// What the scripts that write `www/pkg/` share.

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

/** Whether this is a build for `make dev`. */
export const isDev = process.argv.includes("--dev");

/** Bundles an entry, with values written in for some global names.
 * @param {string} entry
 * @param {Record<string, unknown>} values
 * @param {import("esbuild").BuildOptions} options
 */
export function bundle(entry, values = {}, options = {}) {
  return bundleAll(values, { entryPoints: [entry], ...options })[0]?.text ?? "";
}

/** Does the same for any entries, and gives every file of the output.
 * @param {Record<string, unknown>} values
 * @param {import("esbuild").BuildOptions} options
 */
export function bundleAll(values, options) {
  const define = Object.entries(values).map(([name, value]) => [
    name,
    JSON.stringify(value),
  ]);
  const { outputFiles } = buildSync({
    bundle: true,
    // The crates name what they import from JavaScript by this folder.
    alias: { js: "./js" },
    format: "iife",
    target: "es2022",
    minifyIdentifiers: !isDev,
    minifySyntax: !isDev,
    minifyWhitespace: !isDev,
    ...options,
    define: { ...Object.fromEntries(define), ...options.define },
    write: false,
  });
  return outputFiles ?? [];
}

/** Reads an optimised module.
 * @param {string} name
 */
export function wasm(name) {
  return readFileSync(`target/glue/${name}.wasm`);
}

/** Writes a file of the output.
 * @param {string} name
 * @param {string | Buffer} contents
 */
export function write(name, contents) {
  writeFileSync(`www/pkg/${name}`, contents);
}
